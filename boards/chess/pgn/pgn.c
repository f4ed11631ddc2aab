#include "boards/chess/pgn/pgn.h"

#include <inttypes.h>

#include "boards/chess/movegen.h"
#include "boards/chess/notation/languages.h"
#include "boards/chess/notation/notation.h"
#include "boards/chess/pgn/movetext.h"

enum { MAX_FIRST_MOVE = 4 };

// A game is held after its result, since a comment may follow.
typedef enum { BETWEEN_GAMES, IN_TAGS, IN_MOVES, AFTER_RESULT } Place;

// A game has only one of each, so a second shows that the next game has begun.
typedef enum { TAG_EVENT, TAG_WHITE, TAG_BLACK, TAG_FEN, TAG_RESULT, SINGLE_TAG_COUNT } SingleTag;
static const char *const SINGLE_TAGS[] = {"Event", "White", "Black", "FEN", "Result", NULL};

// Where a run of tags starts, after a blank line.
typedef struct {
    size_t offset;
    int64_t line_number;
} Paragraph;

// What is known of the current game.
typedef struct {
    bool is_bad;                          // It has been reported, and the rest of it is passed over.
    size_t single_tags[SINGLE_TAG_COUNT]; // For each, one more than its offset in the tags; or 0.
    Paragraph paragraph;                  // The last of its tags.
    Result final_result;                  // The one after the moves.
    int64_t null_move_line;               // The line of the first null move, or 0.
    bool goes_on_after_null_move;
    bool has_too_many_annotations;
    int64_t last_line;
} PendingGame;

typedef struct {
    PgnLexer lexer;
    PgnVisitor *visit;
    void *context;
    Warnings warnings;
    int64_t skipped, remarks;

    Place place;
    int64_t last_result_line;
    PendingGame pending;
    MainLine main_line;
    Buffer closing, opening; // The text that ends this game, and that which comes before the next.
    bool is_past_paragraph;  // Of the result.
    PgnGame game;
} Parser;

Text pgn_tag(const PgnGame *game, const char *name) { return pgn_tags_find(buffer_text(&game->tags), name); }

bool pgn_next_comment(Text *annotations, Text *comment) {
    for (int depth = 0; annotations->length;) {
        const char next = annotations->start[0];
        *annotations = text_after(*annotations, 1);
        depth += (next == '(') - (next == ')');
        if (next != '{') continue;
        *comment = text_next_field(annotations, '}');
        if (depth == 0) return true;
    }
    return false;
}

Text pgn_command(Text annotations, const char *name) {
    for (Text comment; pgn_next_comment(&annotations, &comment);)
        for (text_next_field(&comment, '['); comment.length; text_next_field(&comment, '[')) {
            Text command = comment;
            if (text_is(text_next_word(&command), name)) return text_next_field(&command, ']');
        }
    return text_of("");
}

static void report(const Parser *parser, int64_t line_number, Error *problem) {
    error_add_context(problem, "%s, line %" PRId64, parser->lexer.lines->name, line_number);
    warn(parser->warnings, problem);
}

// For a game that is kept.
static void remark(Parser *parser, int64_t line_number, Error *problem) {
    if (parser->remarks++ < MAX_WARNINGS) report(parser, line_number, problem);
}

static void reject_game(Parser *parser, int64_t line_number, Error *error) {
    if (parser->pending.is_bad) return;
    parser->pending.is_bad = true;
    if (parser->skipped++ < MAX_WARNINGS) report(parser, line_number, error);
}

// Outside the main line, brackets and signs need not be PGN, so it all becomes one comment.
static void add_as_comment(Buffer *annotations, Buffer *text) {
    for (size_t i = 0; i < text->size; i++)
        if (char_is_one_of(text->bytes[i], "{}")) text->bytes[i] = ' ';
    const char *separator = " {";
    Text rest = buffer_text(text);
    for (Text word; (word = text_next_word(&rest)).length; separator = " ")
        buffer_print(annotations, "%s%.*s", separator, TEXT_WHOLE(word));
    if (text_trim(buffer_text(text)).length) buffer_print(annotations, "}");
    buffer_clear(text);
}

static void begin_game(Parser *parser, int64_t line_number) {
    parser->place = IN_TAGS;
    parser->pending = (PendingGame){.final_result = RESULT_UNKNOWN, .last_line = line_number};
    parser->game.line_number = line_number;
    parser->lexer.reads_moves = true;
    parser->is_past_paragraph = false;
    main_line_clear(&parser->main_line);
    buffer_clear(&parser->game.tags);
    buffer_clear(&parser->game.annotations);
    buffer_clear(&parser->closing);
    add_as_comment(&parser->game.annotations, &parser->opening);
    parser->game.annotation_ends[0] = (uint32_t)parser->game.annotations.size;
}

static void begin_moves(Parser *parser, Error *error) {
    parser->place = IN_MOVES;
    if (!pgn_tags_start(buffer_text(&parser->game.tags), &parser->game.start, error))
        reject_game(parser, parser->pending.last_line, error);
}

static Result tagged_result(const PgnGame *game) {
    Buffer storage = {0};
    Result result = RESULT_UNKNOWN;
    result_parse(movetext_plain(pgn_tag(game, "Result"), &storage), &result);
    buffer_free(&storage);
    return result;
}

static Result result_on_board(const Board *board) {
    if (movegen_count(board)) return RESULT_UNKNOWN;
    if (!board_checkers(board, board->side)) return RESULT_DRAW;
    return board->side == WHITE ? RESULT_LOSS : RESULT_WIN;
}

static bool disagree(Result a, Result b) { return a != b && a != RESULT_UNKNOWN && b != RESULT_UNKNOWN; }

// A mate or a stalemate decides the result. Without one, neither of two results that differ can be trusted.
static Result decide_result(Parser *parser, const Board *last) {
    const Result tagged = tagged_result(&parser->game), final = parser->pending.final_result;
    const Result on_board = result_on_board(last);
    Result result = on_board != RESULT_UNKNOWN ? on_board : tagged != RESULT_UNKNOWN ? tagged : final;
    if (!disagree(tagged, result) && !disagree(final, result)) return result;

    Error problem;
    if (on_board == RESULT_UNKNOWN) {
        error_set(&problem, "the Result tag %s disagrees with the %s after the moves, so the result is unknown",
                  result_name(tagged), result_name(final));
        result = RESULT_UNKNOWN;
    } else {
        const bool blames_tag = disagree(tagged, result);
        error_set(&problem, "the %s %s disagrees with the %s on the board, so the result is %s",
                  blames_tag ? "Result tag" : "result", result_name(blames_tag ? tagged : final),
                  result == RESULT_DRAW ? "stalemate" : "checkmate", result_name(result));
    }
    remark(parser, parser->pending.last_line, &problem);
    return result;
}

static bool end_game(Parser *parser, Error *error) {
    if (parser->place == BETWEEN_GAMES) return true;
    if (parser->place == IN_TAGS) begin_moves(parser, error);
    parser->place = BETWEEN_GAMES;
    if (parser->pending.is_bad) return true;

    PgnGame *game = &parser->game;
    MainLineEnd end;
    if (!main_line_read(&parser->main_line, &game->start.board, game->moves, &end, error)) {
        reject_game(parser, end.error_line, error);
        return true;
    }
    if (parser->pending.goes_on_after_null_move)
        remark(parser, parser->pending.null_move_line, &(Error){"the moves after a null move are left out"});
    add_as_comment(&game->annotations, &parser->closing);
    game->move_count = end.count;
    game->language = end.language;
    game->result = decide_result(parser, &end.board);
    return parser->visit(parser->context, game, error);
}

// Whether the word is a first move, in some language.
static bool opens_game(Text word) {
    Position start;
    Error ignored;
    if (!fen_parse(text_of(START_FEN), CASTLING_STANDARD, &start, &ignored)) return false;
    Move move = NO_MOVE;
    if (move_from_san(&start.board, word, &move, &ignored)) return true;
    TranslatedMove english;
    for (int i = ENGLISH + 1; i < LANGUAGE_COUNT; i++)
        if (language_translate(&LANGUAGES[i], word, &english) &&
            move_from_san(&start.board, text_of(english.text), &move, &ignored))
            return true;
    return false;
}

// A game need not have tags, but titles and remarks between games are no games.
static bool starts_game_without_tags(const Parser *parser, Token token) {
    const bool may_start = token.starts_line || parser->lexer.line_number == parser->last_result_line;
    return may_start && ((token.is_numbered && token.text.length <= MAX_FIRST_MOVE) || opens_game(token.text));
}

static bool is_within_game(const Parser *parser) { return parser->place == IN_TAGS || parser->place == IN_MOVES; }

static void keep(Parser *parser, Buffer *out, Text text) {
    const bool fits = parser->game.annotations.size + parser->closing.size + parser->opening.size + text.length <=
                      MAX_ANNOTATION_BYTES;
    if (fits && text.length) buffer_append(out, text.start, text.length);
    if (!fits && !parser->pending.has_too_many_annotations)
        remark(parser, parser->lexer.line_number, &(Error){"comments and variations beyond 16 MB are left out"});
    parser->pending.has_too_many_annotations |= !fits;
}

// Those before the last token follow the moves so far. After a result, a blank line leaves the rest to the next game.
static void take_annotations(Parser *parser) {
    PgnGame *game = &parser->game;
    Text annotations = buffer_text(&parser->lexer.annotations);
    if (parser->place == AFTER_RESULT && !parser->is_past_paragraph) {
        parser->is_past_paragraph = text_contains(annotations, PARAGRAPH_BREAK);
        keep(parser, &parser->closing, text_of(" "));
        keep(parser, &parser->closing, text_next_field(&annotations, PARAGRAPH_BREAK));
    }
    if (!is_within_game(parser)) {
        keep(parser, &parser->opening, annotations);
    } else if (parser->pending.null_move_line) {
        keep(parser, &parser->closing, annotations);
    } else if (!parser->pending.is_bad) {
        keep(parser, &game->annotations, annotations);
        game->annotation_ends[parser->main_line.count] = (uint32_t)game->annotations.size;
    }
    buffer_clear(&parser->lexer.annotations);
}

static bool begin_next_game(Parser *parser, Error *error) {
    if (!end_game(parser, error)) return false;
    begin_game(parser, parser->lexer.line_number);
    return true;
}

static bool take_movetext(Parser *parser, Token token, Error *error) {
    const int64_t line_number = parser->lexer.line_number;
    if (!is_within_game(parser)) {
        if (!starts_game_without_tags(parser, token)) return true;
        if (!begin_next_game(parser, error)) return false;
    }
    PendingGame *pending = &parser->pending;
    pending->last_line = line_number;
    if (parser->place == IN_TAGS) begin_moves(parser, error);

    if (token.kind == TOKEN_RESULT) {
        pgn_end_moves(&parser->lexer, token);
        take_annotations(parser);
        result_parse(token.text, &pending->final_result);
        parser->last_result_line = line_number;
        parser->place = AFTER_RESULT;
    } else if (pending->null_move_line) {
        pending->goes_on_after_null_move |= token.kind == TOKEN_WORD;
    } else if (token.kind == TOKEN_NULL_MOVE) {
        pgn_end_moves(&parser->lexer, token);
        pending->null_move_line = line_number;
    } else if (!pending->is_bad && !main_line_add(&parser->main_line, token.text, line_number, error)) {
        reject_game(parser, line_number, error);
    }
    return true;
}

static void note_tag(PendingGame *pending, Text name, size_t offset) {
    const int single = text_index(name, SINGLE_TAGS);
    if (single >= 0 && !pending->single_tags[single]) pending->single_tags[single] = offset + 1;
}

// Ends a game that has only tags, and starts the next with those from `next` on.
static bool split_tags(Parser *parser, Paragraph next, Error *error) {
    Buffer *tags = &parser->game.tags, later = {0};
    buffer_append(&later, tags->bytes + next.offset, tags->size - next.offset);
    tags->size = next.offset;
    const bool ended = end_game(parser, error);
    begin_game(parser, next.line_number);
    buffer_append(tags, buffer_text(&later).start, later.size);
    buffer_free(&later);
    Text rest = buffer_text(tags);
    for (Tag tag; pgn_tags_next(&rest, &tag);)
        note_tag(&parser->pending, tag.name, (size_t)(tag.name.start - tags->bytes));
    return ended;
}

// Within a paragraph, some writers merely repeat a tag, or give a second Result.
static bool end_game_if_tag_repeats(Parser *parser, Tag tag, Error *error) {
    const int single = text_index(tag.name, SINGLE_TAGS);
    const size_t place = single < 0 ? 0 : parser->pending.single_tags[single];
    if (!place) return true;
    if (place <= parser->pending.paragraph.offset) return split_tags(parser, parser->pending.paragraph, error);
    const Text earlier = pgn_tags_find(text_after(buffer_text(&parser->game.tags), place - 1), SINGLE_TAGS[single]);
    const bool is_same =
        earlier.length == tag.value.length && memcmp(earlier.start, tag.value.start, earlier.length) == 0;
    if (single == TAG_RESULT || (is_same && single != TAG_EVENT)) return true;
    return split_tags(parser, (Paragraph){parser->game.tags.size, parser->lexer.line_number}, error);
}

static bool take_tag(Parser *parser, Token token, Error *error) {
    const int64_t line_number = parser->lexer.line_number;
    const Tag tag = {token.text, token.value};
    Buffer *tags = &parser->game.tags;
    if (parser->place != IN_TAGS && !begin_next_game(parser, error)) return false;
    if (token.follows_blank_line) parser->pending.paragraph = (Paragraph){tags->size, line_number};
    if (!end_game_if_tag_repeats(parser, tag, error)) return false;

    parser->pending.last_line = line_number;
    if (tags->size + tag.name.length + tag.value.length > MAX_TAG_BYTES) {
        error_set(error, "a game's tags are larger than the limit of %d bytes", MAX_TAG_BYTES);
        reject_game(parser, line_number, error);
        return true;
    }
    note_tag(&parser->pending, tag.name, tags->size);
    pgn_tags_add(tags, tag);
    return !tags->failed || FAIL(error, "out of memory");
}

static bool take_fault(Parser *parser, Error *error) {
    Error cause = *error;
    if (!is_within_game(parser) && !begin_next_game(parser, error)) return false;
    reject_game(parser, parser->lexer.line_number, &cause);
    parser->place = IN_MOVES;
    return true;
}

// No game follows, so the last one gets all that is left.
static bool take_end(Parser *parser, Error *error) {
    buffer_print(&parser->closing, " %s", buffer_text(&parser->opening).start);
    return end_game(parser, error);
}

static bool parse(Parser *parser, Error *error) {
    for (bool goes_on = true; goes_on;) {
        const Token token = pgn_next_token(&parser->lexer, error);
        if (token.kind == TOKEN_FAILED) return false;
        take_annotations(parser);
        if (token.kind == TOKEN_END) return take_end(parser, error);
        goes_on = token.kind == TOKEN_FAULT ? take_fault(parser, error)
                  : token.kind == TOKEN_TAG ? take_tag(parser, token, error)
                                            : take_movetext(parser, token, error);
    }
    return false;
}

bool pgn_read(LineReader *lines, PgnVisitor *visit, void *context, Warnings warnings, int64_t *skipped, Error *error) {
    Parser parser = {.lexer.lines = lines, .visit = visit, .context = context, .warnings = warnings};
    lines->keeps_punctuation = true;
    const bool read = parse(&parser, error);
    *skipped = parser.skipped;
    pgn_lexer_free(&parser.lexer);
    main_line_free(&parser.main_line);
    buffer_free(&parser.closing);
    buffer_free(&parser.opening);
    buffer_free(&parser.game.tags);
    buffer_free(&parser.game.annotations);
    return read;
}

static bool starts_with_first_move(Text line, Buffer *storage) {
    if (!text_starts_with(line, "1.")) return false;
    Text moves = movetext_plain(text_after(line, strlen("1.")), storage);
    return opens_game(movetext_next(&moves).text);
}

bool pgn_recognise(Text start) {
    LineReader lines;
    lines_open_text(&lines, "", start);
    bool recognised = false;
    Buffer storage = {0};
    Error ignored;
    for (Text line; !recognised && lines_next(&lines, &line, &ignored) == LINE_READ;)
        recognised = pgn_is_tag_line(text_trim(line)) || starts_with_first_move(text_trim(line), &storage);
    buffer_free(&storage);
    lines_close(&lines);
    return recognised;
}
