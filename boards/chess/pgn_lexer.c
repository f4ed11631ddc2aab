#include "boards/chess/pgn_lexer.h"

#include "base/numbers.h"

enum { LONGEST_TAG_NAME = 128 };
static const char ELLIPSIS[] = "\xe2\x80\xa6", ONE_HALF[] = "\xc2\xbd";

bool pgn_is_tag_line(Text line) {
    // Only the start is looked at, or a line full of brackets would take for ever.
    line = text_trim(text_first(line, min_size(line.length, LONGEST_TAG_NAME)));
    if (!text_starts_with(line, "[")) return false;
    Text rest = text_after(line, 1);
    const Text name = text_next_token(&rest, "\"]");
    return name.length && char_is_letter(name.start[0]) && text_starts_with(text_trim(rest), "\"");
}

static bool ends_word(char c) {
    switch (c) {
    case '{':
    case '}':
    case '(':
    case ')':
    case '[':
    case ']':
    case ';':
    case '$':
    case ',': return true;
    default: return char_is_blank(c);
    }
}

static bool closes_tag(Text text) {
    if (text.start[0] != '"') return false;
    size_t next = 1;
    while (next < text.length && char_is_blank(text.start[next])) next++;
    return next < text.length && text.start[next] == ']';
}

// Where the standard's reading does not close the tag, the value runs to the first quote before a bracket, since
// writers forget to escape the quotes and backslashes within it.
static size_t value_length(Text rest) {
    size_t length = 0;
    while (length < rest.length && rest.start[length] != '"') length += rest.start[length] == '\\' ? 2 : 1;
    if (length < rest.length && closes_tag(text_after(rest, length))) return length;
    for (length = 0; length < rest.length && !closes_tag(text_after(rest, length));) length++;
    return length;
}

static Token take_tag(PgnLexer *lexer) {
    Text rest = text_after(lexer->rest, 1);
    const Text name = text_next_token(&rest, "\"]");
    while (rest.length && rest.start[0] != '"') rest = text_after(rest, 1);
    rest = text_after(rest, rest.length > 0);
    const size_t length = value_length(rest);
    lexer->rest = text_after(rest, length);
    text_next_field(&lexer->rest, ']');
    return (Token){TOKEN_TAG, name, .value = text_first(rest, length)};
}

// Leaves out a move number, as in "12.", "12...e5" and "12".
static Text without_number(Text word) {
    size_t digits = 0;
    while (digits < word.length && char_is_digit(word.start[digits])) digits++;
    if (digits < word.length && word.start[digits] != '.' && !text_starts_with(text_after(word, digits), ELLIPSIS))
        return word;
    if (text_starts_with(word, "0.5")) return word;
    word = text_after(word, digits);
    while (word.length && (word.start[0] == '.' || text_starts_with(word, ELLIPSIS)))
        word = text_after(word, text_utf8_length(word));
    return word;
}

// Marks such as "!?" and "+-" have neither letters nor digits. Nor have a result's star and a null move, which count.
static bool is_mere_mark(Text word) {
    for (size_t i = 0; i < word.length; i++)
        if (char_is_letter(word.start[i]) || char_is_digit(word.start[i]))
            return text_is(word, "e.p.") || text_is(word, "N");
    return !text_is(word, "*") && !text_is(word, "--") && !text_starts_with(word, ONE_HALF);
}

static Text take_word(PgnLexer *lexer) {
    size_t length = 1;
    while (length < lexer->rest.length && !ends_word(lexer->rest.start[length])) length++;
    const Text word = text_first(lexer->rest, length);
    lexer->rest = text_after(lexer->rest, length);
    return word;
}

static void skip_comment(PgnLexer *lexer) {
    const char *end = memchr(lexer->rest.start, '}', lexer->rest.length);
    lexer->in_comment = !end;
    lexer->rest = text_after(lexer->rest, end ? (size_t)(end - lexer->rest.start) + 1 : lexer->rest.length);
}

static bool found(Token *token, Token value) {
    *token = value;
    return true;
}

static bool fault(Token *token, const char *cause, Error *error) {
    error_set(error, "%s", cause);
    return found(token, (Token){.kind = TOKEN_FAULT});
}

// A comment or variation left open must not swallow the rest of the file, so the next game's first tag ends it.
static bool next_line(PgnLexer *lexer, Token *token, Error *error) {
    const LineStatus status = lines_next(lexer->lines, &lexer->rest, error);
    if (status != LINE_READ) lexer->rest = text_of("");
    if (status == LINE_TOO_LONG || status == LINE_FAILED) return found(token, (Token){.kind = TOKEN_FAILED});

    const bool is_open = lexer->in_comment || lexer->depth > 0;
    if (is_open && (status == LINE_END || (pgn_is_tag_line(lexer->rest) &&
                                           (!lexer->in_comment || text_starts_with(lexer->rest, "[Event "))))) {
        const char *cause = lexer->in_comment ? "a comment is not closed" : "a variation is not closed";
        lexer->in_comment = false;
        lexer->depth = 0;
        return fault(token, cause, error);
    }
    lexer->words_on_line = 0;
    if (!lexer->in_comment && text_starts_with(lexer->rest, "%")) lexer->rest.length = 0;
    return status == LINE_END && found(token, (Token){.kind = TOKEN_END});
}

// Takes one piece of the line, and says whether it made a token.
static bool take_piece(PgnLexer *lexer, Token *token, Error *error) {
    const char first = lexer->rest.start[0];
    if (first == '[' && lexer->depth == 0 && pgn_is_tag_line(lexer->rest)) return found(token, take_tag(lexer));
    if (first == '$' || !ends_word(first)) {
        const Text whole = take_word(lexer), word = without_number(whole);
        lexer->is_numbered |= word.length < whole.length;
        if (first == '$' || lexer->depth > 0 || is_mere_mark(word)) return false;
        *token = (Token){TOKEN_WORD, word, .starts_line = lexer->words_on_line == 0, .is_numbered = lexer->is_numbered};
        lexer->words_on_line++;
        lexer->is_numbered = false;
        return true;
    }
    lexer->rest = text_after(lexer->rest, first == ';' ? lexer->rest.length : 1);
    lexer->in_comment = first == '{';
    if (first == '(' && ++lexer->depth == DEEPEST_VARIATION + 1) {
        error_set(error, "variations are nested deeper than the limit of %d", DEEPEST_VARIATION);
        return found(token, (Token){.kind = TOKEN_FAULT});
    }
    if (first == ')' && lexer->depth == 0) return fault(token, "a variation is closed that was not opened", error);
    lexer->depth -= first == ')';
    return false;
}

Token pgn_next_token(PgnLexer *lexer, Error *error) {
    Token token;
    for (;;) {
        if (!lexer->rest.length) {
            if (next_line(lexer, &token, error)) return token;
        } else if (lexer->in_comment) {
            skip_comment(lexer);
        } else if (take_piece(lexer, &token, error)) {
            return token;
        }
    }
}
