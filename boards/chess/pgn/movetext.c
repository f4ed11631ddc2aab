#include "boards/chess/pgn/movetext.h"

#include "boards/chess/notation/letters.h"
#include "boards/chess/result.h"

static const struct {
    const char *characters, *plain;
} PLAIN_FORMS[] = {
    {"♔♚", "K"},
    {"♕♛", "Q"},
    {"♖♜", "R"},
    {"♗♝", "B"},
    {"♘♞", "N"},
    {"♙♟", ""},
    {"‐‑‒–—―−", "-"},
    {"…", "..."},
    {"×", "x"},
    {"\u2002\u2003\u2007\u2009\u200a\u202f\u3000", " "}, // Spaces of other widths.
    {"\u00ad\u200b\u200e\u2060\ufe0e\ufe0f", ""},        // Invisible hints for typesetting.
    // Cyrillic letters that look like Latin ones.
    {"\u041e", "O"},
    {"\u0430", "a"},
    {"\u0441", "c"},
    {"\u0435", "e"},
    {"\u0445", "x"},
};

typedef struct {
    char spelling[10];
    MovetextKind kind;
    bool may_be_glued; // To a letter or a digit after it.
} Spelling;

// Of two that start alike, the longer comes first. The results are in result.c.
static const Spelling TOKENS[] = {
    {"O-O-O", MOVETEXT_MOVE, true},      {"O-O", MOVETEXT_MOVE, true},        {"0-0-0", MOVETEXT_MOVE, true},
    {"0-0", MOVETEXT_MOVE, true},        {"o-o-o", MOVETEXT_MOVE, true},      {"o-o", MOVETEXT_MOVE, true},
    {"O - O - O", MOVETEXT_MOVE, false}, {"O - O", MOVETEXT_MOVE, false},     {"0 - 0 - 0", MOVETEXT_MOVE, false},
    {"0 - 0", MOVETEXT_MOVE, false},     {"000", MOVETEXT_MOVE, false},       {"00", MOVETEXT_MOVE, false},
    {"--", MOVETEXT_NULL_MOVE, true},    {"Z0", MOVETEXT_NULL_MOVE, false},   {"0000", MOVETEXT_NULL_MOVE, false},
    {"@@@@", MOVETEXT_NULL_MOVE, false}, {"null", MOVETEXT_NULL_MOVE, false}, {"pass", MOVETEXT_NULL_MOVE, false},
    {"D", MOVETEXT_MARK, false},         {"<D>", MOVETEXT_MARK, false},       {"Diagram", MOVETEXT_MARK, false},
    {"Diagramm", MOVETEXT_MARK, false},  {"Diagramme", MOVETEXT_MARK, false}, {"Diagrama", MOVETEXT_MARK, false},
    {"diagram", MOVETEXT_MARK, false},   {"N", MOVETEXT_MARK, false},         {"TN", MOVETEXT_MARK, false},
    {"e.p", MOVETEXT_MARK, false},       {"E.P", MOVETEXT_MARK, false},       {"e. p", MOVETEXT_MARK, false},
    {"ep", MOVETEXT_MARK, false},        {"mate", MOVETEXT_MARK, false},
};

static bool separates(char c) { return char_is_blank(c) || c == ','; }
static bool ends_word(char c) { return separates(c) || c == '$'; }

// A blank stands for what lies past the end.
static char char_at(Text text, size_t index) { return (char)(index < text.length ? text.start[index] : ' '); }

static const char *plain_form(Text character) {
    char wanted[5] = {0};
    memcpy(wanted, character.start, character.length);
    for (size_t i = 0; character.length > 1 && i < COUNT_OF(PLAIN_FORMS); i++)
        if (strstr(PLAIN_FORMS[i].characters, wanted)) return PLAIN_FORMS[i].plain;
    return NULL;
}

Text movetext_plain(Text text, Buffer *storage) {
    size_t ascii = 0;
    while (ascii < text.length && char_is_ascii(text.start[ascii])) ascii++;
    if (ascii == text.length) return text;

    buffer_clear(storage);
    for (char previous = ' '; text.length;) {
        const size_t length = text_utf8_length(text);
        const Text character = text_first(text, length ? length : 1);
        const char *plain = plain_form(character);
        const Text written = plain ? text_of(plain) : character;
        buffer_append(storage, written.start, written.length);
        text = text_after(text, character.length);
        // A figurine that starts a move belongs to the square after it, or "♘ f3" would move a pawn.
        if (plain && char_is_one_of(plain[0], "KQRBN") && char_is_one_of(previous, " \t.")) text = text_trim(text);
        previous = character.start[0];
    }
    return buffer_text(storage);
}

static const Spelling *find_spelling(Text text) {
    for (const Spelling *token = TOKENS; token < TOKENS + COUNT_OF(TOKENS); token++) {
        if (token->spelling[0] != text.start[0]) continue;
        const size_t length = strlen(token->spelling);
        if (length > text.length || memcmp(text.start, token->spelling, length) != 0) continue;
        const char next = char_at(text, length);
        // Arrows and assessments such as "-->" and "--+" are not null moves.
        if (next == '-' || (token->kind == MOVETEXT_NULL_MOVE && char_is_one_of(next, "+>"))) continue;
        if (token->may_be_glued || !char_is_alphanumeric(next)) return token;
    }
    return NULL;
}

// Each of these gives the length of such a token at the start of the text, or 0.

static size_t result_length(Text text) {
    Result result;
    const size_t length = result_parse_start(text, &result);
    return length && !char_is_alphanumeric(char_at(text, length)) && char_at(text, length) != '*' ? length : 0;
}

// As in "12.", "12...", "..." and "12".
static size_t number_length(Text text) {
    size_t length = text_leading_digits(text);
    if (char_at(text, length) != '.') return ends_word(char_at(text, length)) && text.start[0] != '0' ? length : 0;
    while (char_at(text, length) == '.') length++;
    return length;
}

// Marks such as "!?" and "+-" have neither letters nor digits. Before a move, they may be its piece, as in "Ф1a2".
static size_t mark_length(Text text) {
    if (text.start[0] == '$') return 1 + text_leading_digits(text_after(text, 1));
    size_t length = 0;
    for (char c; !ends_word(c = char_at(text, length)) && !char_is_alphanumeric(c); length++)
        if (length && text.start[length - 1] != '*' && result_length(text_after(text, length))) return length;
    const size_t after_rank = length + char_is_digit(char_at(text, length));
    const size_t after_capture = after_rank + (after_rank > length && char_at(text, after_rank) == ':');
    return char_is_letter(char_at(text, after_capture)) ? 0 : length;
}

// Whether a result, castling or a move number starts at that index of a word, after a whole square.
static bool is_glued_on(Text word, size_t index) {
    const Text rest = text_after(word, index);
    const Spelling *token = find_spelling(rest);
    if (result_length(rest) || (token && token->kind == MOVETEXT_MOVE && token->may_be_glued)) return true;
    const char previous = word.start[index - 1];
    const bool may_be_number = char_is_digit(rest.start[0]) && file_of_letter(previous) < 0;
    // Each run of digits is measured only at its start, which may be a rank.
    return may_be_number && !(char_is_digit(previous) && char_is_digit(word.start[index - 2])) &&
           char_at(rest, text_leading_digits(rest)) == '.';
}

static size_t move_length(Text text) {
    size_t length = 1;
    for (bool has_square = false; !ends_word(char_at(text, length)); length++) {
        if (has_square && is_glued_on(text, length)) break;
        has_square |= square_of_name(text.start + length - 1) != NO_SQUARE;
    }
    return length;
}

static MovetextToken first_token(Text text) {
    size_t length = result_length(text);
    if (length) return (MovetextToken){MOVETEXT_RESULT, text_first(text, length)};
    const Spelling *token = text.start[0] >= '1' && text.start[0] <= '9' ? NULL : find_spelling(text);
    if (token) {
        length = strlen(token->spelling);
        while (char_is_one_of(char_at(text, length), "+#!?.")) length++;
        return (MovetextToken){token->kind, text_first(text, length)};
    }
    if ((length = number_length(text))) return (MovetextToken){MOVETEXT_NUMBER, text_first(text, length)};
    if ((length = mark_length(text))) return (MovetextToken){MOVETEXT_MARK, text_first(text, length)};
    return (MovetextToken){MOVETEXT_MOVE, text_first(text, move_length(text))};
}

MovetextToken movetext_next(Text *rest) {
    while (rest->length && separates(rest->start[0])) *rest = text_after(*rest, 1);
    if (!rest->length) return (MovetextToken){MOVETEXT_END, *rest};
    const MovetextToken token = first_token(*rest);
    *rest = text_after(*rest, token.text.length);
    return token;
}

// Of two that end alike, the longer comes first.
static const struct {
    const char *sign, *glyph;
} GLYPHS[] = {
    {"!!", "$3"},   {"??", "$4"},   {"!?", "$5"}, {"?!", "$6"},   {"!", "$1"},   {"?", "$2"},  {"□", "$7"},
    {"+/=", "$14"}, {"+=", "$14"},  {"⩲", "$14"}, {"=/+", "$15"}, {"=+", "$15"}, {"⩱", "$15"}, {"+/-", "$16"},
    {"±", "$16"},   {"-/+", "$17"}, {"∓", "$17"}, {"+-", "$18"},  {"-+", "$19"}, {"=", "$10"}, {"∞", "$13"},
};

const char *movetext_take_last_glyph(Text *word) {
    if (!word->length || char_is_alphanumeric(word->start[word->length - 1])) return NULL;
    for (size_t i = 0; i < COUNT_OF(GLYPHS); i++) {
        const size_t length = strlen(GLYPHS[i].sign);
        if (length > word->length || !text_is(text_after(*word, word->length - length), GLYPHS[i].sign)) continue;
        word->length -= length;
        return GLYPHS[i].glyph;
    }
    return NULL;
}

Text movetext_sign_of(Text glyph) {
    // The last spelling is the one in print.
    for (size_t i = COUNT_OF(GLYPHS); i-- > 0;)
        if (text_is(glyph, GLYPHS[i].glyph)) return text_of(GLYPHS[i].sign);
    return glyph;
}
