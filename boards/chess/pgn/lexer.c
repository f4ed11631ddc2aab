#include "boards/chess/pgn/lexer.h"

#include "boards/chess/notation/letters.h"
#include "boards/chess/pgn/movetext.h"

enum { MAX_NESTED_COMMENT = 1 << 20 };
static const char NOVELTY[] = "$146", DIAGRAM[] = "[#]";

static bool found(Token *token, Token value) {
    *token = value;
    return true;
}

static void keep(PgnLexer *lexer, const char *before, Text text, const char *after) {
    if (lexer->annotations.size <= MAX_ANNOTATION_BYTES)
        buffer_print(&lexer->annotations, "%s%.*s%s", before, TEXT_WHOLE(text), after);
}

// A brace within a comment would end it.
static void keep_comment_text(PgnLexer *lexer, Text text, bool ends) {
    Buffer *kept = &lexer->annotations;
    const size_t first = kept->size;
    keep(lexer, "", text, "");
    for (size_t i = first; i < kept->size; i++)
        if (kept->bytes[i] == '{' || kept->bytes[i] == '}') kept->bytes[i] = kept->bytes[i] == '{' ? '(' : ')';
    keep(lexer, "", text_of(""), ends ? "}" : " ");
}

static void keep_as_comment(PgnLexer *lexer, Text text) {
    keep(lexer, " {", text_of(""), "");
    keep_comment_text(lexer, text, true);
}

static void keep_prose(PgnLexer *lexer) {
    if (!lexer->reads_moves && text_trim(lexer->prose).length) keep(lexer, " ", lexer->prose, "");
    lexer->prose = text_of("");
}

// Those that the word ends in.
static void keep_glyphs(PgnLexer *lexer, Text word) {
    enum { MAX_GLYPHS = 4 };
    const char *glyphs[MAX_GLYPHS];
    int count = 0;
    while (count < MAX_GLYPHS && (glyphs[count] = movetext_take_last_glyph(&word))) count++;
    while (count > 0) keep(lexer, " ", text_of(glyphs[--count]), "");
}

// A mark that has no glyph becomes a comment, unless it only repeats what the move shows.
static void keep_mark(PgnLexer *lexer, Text mark) {
    static const char *const OF_THE_MOVE[] = {"",   "$",   "+",    "++",   "#",     "mate",
                                              "ep", "e.p", "e.p.", "e. p", "e. p.", NULL};
    if (mark.start[0] == '$' && mark.length > 1) {
        keep(lexer, " ", mark, "");
        return;
    }
    if (text_is(mark, "N") || text_is(mark, "TN")) {
        keep(lexer, " ", text_of(NOVELTY), "");
        return;
    }
    Text rest = mark;
    while (movetext_take_last_glyph(&rest)) continue;
    if (text_index(rest, OF_THE_MOVE) >= 0)
        keep_glyphs(lexer, mark);
    else
        keep_as_comment(lexer, mark);
}

static bool fault(Token *token, const char *cause, Error *error) {
    error_set(error, "%s", cause);
    return found(token, (Token){.kind = TOKEN_FAULT});
}

// An overlong line costs its game, and what it would have closed is taken as closed.
static bool lose_line(PgnLexer *lexer, LineStatus status, Token *token, Error *error) {
    lexer->rest = text_of("");
    lexer->line_number = lexer->lines->number;
    lexer->in_comment = false;
    lexer->depth = 0;
    if (status == LINE_FAILED) return found(token, (Token){.kind = TOKEN_FAILED});
    error_set(error, "the line is longer than the limit of %zu bytes", lexer->lines->limit);
    return found(token, (Token){.kind = TOKEN_FAULT});
}

static LineStatus fetch_line(PgnLexer *lexer, Error *error) {
    if (lexer->ahead.length) {
        lexer->rest = text_next_field(&lexer->ahead, '\n');
        lexer->line_number++;
        return LINE_READ;
    }
    const LineStatus status = lines_next(lexer->lines, &lexer->rest, error);
    if (status != LINE_READ) lexer->rest = text_of("");
    lexer->line_number = lexer->lines->number;
    return status;
}

// A comment may quote a tag, but hardly the one that opens a game, or one after a blank line.
static bool starts_tags(const PgnLexer *lexer, Text line, bool follows_blank_line) {
    return (!lexer->in_comment || follows_blank_line || text_starts_with(line, "[Event ")) && pgn_is_tag_line(line);
}

// A comment or variation left open must not swallow the rest of the file, so the next game's first tag ends it.
static bool next_line(PgnLexer *lexer, Token *token, Error *error) {
    const LineStatus status = fetch_line(lexer, error);
    if (status == LINE_TOO_LONG || status == LINE_FAILED) return lose_line(lexer, status, token, error);
    lexer->follows_blank_line = lexer->line_is_blank;
    lexer->line_is_blank = !text_trim(lexer->rest).length;
    lexer->words_on_line = 0;

    const bool is_open = lexer->in_comment || lexer->depth > 0;
    if ((is_open || lexer->braces_are_unpaired) &&
        (status == LINE_END || starts_tags(lexer, lexer->rest, lexer->follows_blank_line))) {
        const char *cause = lexer->in_comment ? "a comment is not closed" : "a variation is not closed";
        lexer->braces_are_unpaired &= lexer->ahead.length > 0;
        lexer->in_comment = false;
        lexer->depth = 0;
        if (is_open) return fault(token, cause, error);
    }
    if (!is_open && !lexer->reads_moves && lexer->line_is_blank) keep(lexer, "", (Text){&PARAGRAPH_BREAK, 1}, "");
    if (!lexer->in_comment && text_starts_with(lexer->rest, "%")) {
        keep_as_comment(lexer, lexer->rest);
        lexer->rest.length = 0;
    }
    return status == LINE_END && found(token, (Token){.kind = TOKEN_END});
}

// Removes the text up to the brace that closes the outermost of `open` ones, and says whether there is one.
static bool take_through_closing_brace(Text *text, int *open) {
    for (; text->length && *open > 0; *text = text_after(*text, 1))
        *open += (text->start[0] == '{') - (text->start[0] == '}');
    return *open == 0;
}

// The standard ends a comment at its first closing brace, but people nest them. So braces nest if they pair up before
// the next game, and otherwise the lines that were searched are read again, by the standard.
static bool skip_nested_comment(PgnLexer *lexer, Token *token, Error *error) {
    Buffer searched = {0};
    LineStatus status = LINE_READ;
    Text line = lexer->rest, after = line;
    int open = 1;
    for (bool at_tags = false; status == LINE_READ && (at_tags || !take_through_closing_brace(&after, &open));) {
        buffer_print(&searched, "%.*s\n", TEXT_WHOLE(line));
        if (at_tags || searched.size > MAX_NESTED_COMMENT) break;
        const bool is_blank = !text_trim(line).length;
        status = lines_next(lexer->lines, &line, error);
        at_tags = status == LINE_READ && starts_tags(lexer, line, is_blank);
        after = line;
    }
    if (open == 0 || status == LINE_TOO_LONG || status == LINE_FAILED) {
        if (open == 0) {
            if (searched.size) keep_comment_text(lexer, buffer_text(&searched), false);
            keep_comment_text(lexer, text_first(line, line.length - after.length - 1), true);
        }
        buffer_free(&searched);
        if (open > 0) return lose_line(lexer, status, token, error);
        lexer->rest = after;
        lexer->line_number = lexer->lines->number;
        lexer->in_comment = false;
        return false;
    }
    buffer_free(&lexer->ahead_storage);
    lexer->ahead_storage = searched;
    lexer->ahead = buffer_text(&searched);
    lexer->rest = text_next_field(&lexer->ahead, '\n');
    lexer->braces_are_unpaired = true;
    return searched.failed && fault(token, "out of memory", error);
}

static bool skip_comment(PgnLexer *lexer, Token *token, Error *error) {
    const char *end = memchr(lexer->rest.start, '}', lexer->rest.length);
    const Text comment = text_first(lexer->rest, end ? (size_t)(end - lexer->rest.start) + 1 : lexer->rest.length);
    if (!lexer->braces_are_unpaired && text_contains(comment, '{')) return skip_nested_comment(lexer, token, error);
    keep_comment_text(lexer, text_first(comment, comment.length - (end != NULL)), end);
    lexer->in_comment = !end;
    lexer->rest = text_after(lexer->rest, comment.length);
    return false;
}

static bool is_delimiter(char c) {
    return c == '{' || c == '}' || c == '(' || c == ')' || c == '[' || c == ']' || c == ';';
}

static bool ends_in_pawn_on_last_rank(Text text) {
    if (text.length && text.start[text.length - 1] == '=') text.length--;
    const Square to = text.length >= 2 ? square_of_name(text.start + text.length - 2) : NO_SQUARE;
    if (to == NO_SQUARE || (rank_of(to) != RANK_1 && rank_of(to) != RANK_8)) return false;
    for (text.length -= 2; text.length && char_is_one_of(text.start[text.length - 1], "abcdefgh12345678x:-");)
        text.length--;
    return !text.length || !char_is_upper(text.start[text.length - 1]);
}

// The length of a promotion such as the "(Q)" of "e8(Q)" at that index, or 0.
static size_t bracketed_promotion_length(Text text, size_t index) {
    if (text.start[index] != '(') return 0;
    const size_t closing = index + 1 + text_utf8_length(text_after(text, index + 1));
    const bool has_one_character = closing < text.length && text.start[closing] == ')';
    return has_one_character && ends_in_pawn_on_last_rank(text_first(text, index)) ? closing + 1 - index : 0;
}

static void take_movetext(PgnLexer *lexer) {
    const Text rest = lexer->rest;
    size_t length = 0;
    for (size_t step = 1; step && length < rest.length; length += step)
        step = is_delimiter(rest.start[length]) ? bracketed_promotion_length(rest, length) : 1;
    lexer->rest = text_after(rest, length);
    const Text plain = movetext_plain(text_first(rest, length), &lexer->movetext_storage);
    if (lexer->depth == 0)
        lexer->prose = lexer->movetext = plain;
    else if (text_trim(plain).length)
        keep(lexer, lexer->annotations.size && lexer->annotations.bytes[lexer->annotations.size - 1] == '(' ? "" : " ",
             text_trim(plain), "");
}

static bool take_word(PgnLexer *lexer, Token *token) {
    const MovetextToken word = movetext_next(&lexer->movetext);
    // After a number, a lone N or D is a piece that has come off its move, and no novelty or diagram.
    const bool is_stray_piece = lexer->is_numbered && word.text.length == 1 && char_is_letter(word.text.start[0]);
    lexer->is_numbered |= word.kind == MOVETEXT_NUMBER && !(word.text.length == 1 && word.text.start[0] == '.');
    if (word.kind == MOVETEXT_MARK && lexer->reads_moves && !is_stray_piece) keep_mark(lexer, word.text);
    if (word.kind == MOVETEXT_MOVE) lexer->last_move = word.text;
    TokenKind kind = TOKEN_WORD;
    if (word.kind == MOVETEXT_NULL_MOVE)
        kind = TOKEN_NULL_MOVE;
    else if (word.kind == MOVETEXT_RESULT)
        kind = TOKEN_RESULT;
    else if (word.kind != MOVETEXT_MOVE && !is_stray_piece)
        return false;
    *token = (Token){kind, word.text, .starts_line = lexer->words_on_line == 0, .is_numbered = lexer->is_numbered};
    lexer->words_on_line++;
    lexer->is_numbered = false;
    return true;
}

// Takes one piece of the line, and says whether it made a token.
static bool take_piece(PgnLexer *lexer, Token *token, Error *error) {
    const char first = lexer->rest.start[0];
    if (first == '[' && lexer->depth == 0 && pgn_is_tag_line(lexer->rest)) {
        const Tag tag = pgn_take_tag(&lexer->rest);
        *token = (Token){TOKEN_TAG, tag.name, tag.value, .follows_blank_line = lexer->follows_blank_line};
        lexer->follows_blank_line = lexer->is_numbered = false;
        return true;
    }
    if (first == '[' && text_starts_with(lexer->rest, DIAGRAM)) {
        keep_as_comment(lexer, text_of(DIAGRAM));
        lexer->rest = text_after(lexer->rest, strlen(DIAGRAM));
        return false;
    }
    if (!is_delimiter(first)) {
        take_movetext(lexer);
        return false;
    }
    if (char_is_one_of(first, "{;()")) keep(lexer, "", text_of(first == '(' ? " (" : first == ')' ? ")" : " {"), "");
    if (first == ';') keep_comment_text(lexer, text_after(lexer->rest, 1), true);
    lexer->rest = text_after(lexer->rest, first == ';' ? lexer->rest.length : 1);
    lexer->in_comment = first == '{';
    if (first == '(' && ++lexer->depth == MAX_VARIATION_DEPTH + 1) {
        error_set(error, "variations are nested deeper than the limit of %d", MAX_VARIATION_DEPTH);
        return found(token, (Token){.kind = TOKEN_FAULT});
    }
    if (first == ')' && lexer->depth == 0) return fault(token, "a variation is closed that was not opened", error);
    lexer->depth -= first == ')';
    return false;
}

Token pgn_next_token(PgnLexer *lexer, Error *error) {
    Token token;
    buffer_clear(&lexer->annotations);
    if (lexer->reads_moves) keep_glyphs(lexer, lexer->last_move);
    lexer->last_move.length = 0;
    for (bool is_found = false; !is_found;) {
        if (lexer->movetext.length)
            is_found = take_word(lexer, &token);
        else if (lexer->prose.length)
            keep_prose(lexer);
        else if (!lexer->rest.length)
            is_found = next_line(lexer, &token, error);
        else if (lexer->in_comment)
            is_found = skip_comment(lexer, &token, error);
        else
            is_found = take_piece(lexer, &token, error);
    }
    return token;
}

void pgn_end_moves(PgnLexer *lexer, Token last) {
    const char *const end = lexer->movetext.start + lexer->movetext.length;
    lexer->prose.length = (size_t)(last.text.start - lexer->prose.start);
    keep_prose(lexer);
    lexer->prose =
        last.kind == TOKEN_NULL_MOVE ? (Text){last.text.start, (size_t)(end - last.text.start)} : lexer->movetext;
    lexer->reads_moves = false;
}

void pgn_lexer_free(PgnLexer *lexer) {
    buffer_free(&lexer->annotations);
    buffer_free(&lexer->movetext_storage);
    buffer_free(&lexer->ahead_storage);
}
