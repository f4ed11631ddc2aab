#include "boards/chess/pgn/tags.h"

#include "base/numbers.h"
#include "boards/chess/pgn/movetext.h"

enum { MAX_TAG_NAME_LENGTH = 128 };

// The length of the quotation mark that starts the text, or 0. Word processors curl them.
static size_t quote_length(Text text) {
    if (text.length && text.start[0] == '"') return 1;
    const bool is_curled = text_starts_with(text, "“") || text_starts_with(text, "”") || text_starts_with(text, "„");
    return is_curled ? strlen("“") : 0;
}

// Removes the bracket, the name and the blanks round it.
static Text take_name(Text *rest) {
    *rest = text_trim(text_after(*rest, 1));
    size_t length = 0;
    while (length < rest->length && !char_is_blank(rest->start[length]) && rest->start[length] != ']' &&
           (char_is_letter(rest->start[length]) || !quote_length(text_after(*rest, length))))
        length++;
    const Text name = text_first(*rest, length);
    *rest = text_trim(text_after(*rest, length));
    return name;
}

bool pgn_is_tag_line(Text line) {
    // Only the start is looked at, or a line full of brackets would take for ever.
    line = text_trim(text_first(line, min_size(line.length, MAX_TAG_NAME_LENGTH)));
    if (!line.length || line.start[0] != '[') return false;
    const Text name = take_name(&line);
    return name.length && char_is_letter(name.start[0]) && quote_length(line);
}

static bool closes_tag(Text text) {
    size_t next = quote_length(text);
    if (!next) return false;
    while (next < text.length && char_is_blank(text.start[next])) next++;
    return next < text.length && text.start[next] == ']';
}

// Where the standard's reading does not close the tag, the value runs to the first quote before a bracket, since
// writers forget to escape the quotes and backslashes within it.
static size_t value_length(Text rest, bool is_standard) {
    size_t length = 0;
    while (is_standard && length < rest.length && rest.start[length] != '"')
        length += rest.start[length] == '\\' ? 2 : 1;
    if (length < rest.length && closes_tag(text_after(rest, length))) return length;
    for (length = 0; length < rest.length && !closes_tag(text_after(rest, length));) length++;
    return length;
}

Tag pgn_take_tag(Text *line) {
    const Text name = take_name(line);
    const size_t quote = quote_length(*line);
    *line = text_after(*line, quote);
    const Text value = text_first(*line, value_length(*line, quote == 1));
    *line = text_after(*line, value.length);
    text_next_field(line, ']');
    return (Tag){name, value};
}

void pgn_tags_add(Buffer *tags, Tag tag) {
    buffer_append(tags, tag.name.start, tag.name.length);
    buffer_append(tags, "", 1);
    for (Text rest = tag.value; rest.length;) {
        if (rest.length > 1 && rest.start[0] == '\\' && char_is_one_of(rest.start[1], "\\\""))
            rest = text_after(rest, 1);
        size_t plain = 1;
        while (plain < rest.length && rest.start[plain] != '\\') plain++;
        buffer_append(tags, rest.start, plain);
        rest = text_after(rest, plain);
    }
    buffer_append(tags, "", 1);
}

bool pgn_tags_next(Text *rest, Tag *tag) {
    if (!rest->length) return false;
    tag->name = text_next_field(rest, '\0');
    tag->value = text_next_field(rest, '\0');
    return true;
}

Text pgn_tags_find(Text tags, const char *name) {
    for (Tag tag; pgn_tags_next(&tags, &tag);)
        if (text_is(tag.name, name)) return tag.value;
    return text_of("");
}

// Removes one of the words, with or without a blank after it. Of two that start alike, the longer must come first.
static bool take_one_of(Text *rest, const char *const words[]) {
    for (; *words; words++) {
        if (!text_starts_with(*rest, *words)) continue;
        *rest = text_after(*rest, strlen(*words));
        return true;
    }
    return false;
}

// Every word of the name must be known, so that "Atomic 960" is refused as "Atomic" is.
static bool read_variant(Text name, bool has_fen, CastlingNotation *notation, Error *error) {
    static const char *const CHESS960[] = {"960",  "fischerandom", "fischer", "frc",
                                           "dfrc", "freestyle",    "wild/fr", NULL};
    static const char *const ODDS[] = {"odds", "handicap", NULL};
    static const char *const QUALIFIERS[] = {"double", "random", "pawn", "knight", "bishop", "rook", "queen", NULL};
    static const char *const HARMLESS[] = {
        "chess",    "schach",   "ajedrez", "standard", "normal", "classical", "classic",
        "orthodox", "regular",  "rapid",   "blitz",    "bullet", "daily",     "correspondence",
        "casual",   "thematic", "from",    "custom",   "setup",  "position",  "game",
        "none",     "'s",       "?",       "-",        "_",      " ",         "(",
        ")",        NULL};
    bool is_960 = false, is_odds = false, is_qualified = false;
    Text rest = name;
    while (rest.length) {
        if (take_one_of(&rest, CHESS960))
            is_960 = true;
        else if (take_one_of(&rest, ODDS))
            is_odds = true;
        else if (take_one_of(&rest, QUALIFIERS))
            is_qualified = true;
        else if (!take_one_of(&rest, HARMLESS))
            break;
    }
    *notation = is_960 ? CASTLING_CHESS960 : CASTLING_UNKNOWN;
    if (rest.length || (is_qualified && !is_960 && !is_odds))
        return FAIL(error, "the variant \"%.*s\" is not chess", TEXT_QUOTED(name));
    return has_fen || !is_odds || FAIL(error, "a game at odds needs a FEN tag");
}

bool pgn_tags_start(Text tags, Position *start, Error *error) {
    const Text given = pgn_tags_find(tags, "FEN");
    CastlingNotation notation = CASTLING_UNKNOWN;
    if (!read_variant(pgn_tags_find(tags, "Variant"), given.length > 0, &notation, error)) return false;
    Buffer storage = {0};
    const Text fen = given.length ? movetext_plain(given, &storage) : text_of(START_FEN);
    const bool read = fen_parse(fen, notation, start, error);
    buffer_free(&storage);
    return read || FAIL_IN(error, "bad FEN");
}
