#include "boards/chess/pgn.h"

#include "boards/chess/fen.h"
#include "boards/chess/notation.h"

enum { LONGEST_FIRST_MOVE = 4 };

typedef enum { BETWEEN_GAMES, IN_TAGS, IN_MOVES } Place;

typedef struct {
    PgnLexer lexer;
    PgnVisitor *visit;
    void *context;
    Warnings warnings;
    int64_t skipped;

    Place place;
    int64_t last_result_line;
    bool is_bad; // The game has been reported, and the rest of it is passed over.
    Board board;
    PgnGame game;
} Parser;

Text pgn_tag(const PgnGame *game, const char *name) {
    for (Text rest = buffer_text(&game->tags); rest.length;) {
        const Text key = text_next_field(&rest, '\0'), value = text_next_field(&rest, '\0');
        if (text_is(key, name)) return value;
    }
    return text_of("");
}

static void reject_game(Parser *parser, Error *error) {
    if (parser->is_bad) return;
    parser->is_bad = true;
    lines_locate(parser->lexer.lines, error);
    if (parser->skipped++ < MOST_WARNINGS) warn(parser->warnings, error);
}

static void begin_game(Parser *parser) {
    parser->place = IN_TAGS;
    parser->is_bad = false;
    parser->game.line_number = parser->lexer.lines->number;
    parser->game.move_count = 0;
    buffer_clear(&parser->game.tags);
}

static void add_tag(Parser *parser, Token tag, Error *error) {
    Buffer *tags = &parser->game.tags;
    if (tags->size + tag.text.length + tag.value.length > MOST_TAG_BYTES) {
        error_set(error, "a game's tags are larger than the limit of %d bytes", MOST_TAG_BYTES);
        reject_game(parser, error);
        return;
    }
    buffer_append(tags, tag.text.start, tag.text.length);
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
    if (tags->failed) buffer_clear(tags);
}

static bool read_variant(Text name, Variant *variant, Error *error) {
    static const char *const STANDARD[] = {"",  "?", "standard", "chess", "normal", "from position", "fromposition",
                                           NULL};
    const bool is_960 = text_starts_with(name, "fischer") || text_is(name, "frc") || text_is(name, "dfrc") ||
                        text_starts_with(name, "freestyle") ||
                        (name.length >= 3 && text_is(text_after(name, name.length - 3), "960"));
    *variant = is_960 ? VARIANT_CHESS960 : VARIANT_UNKNOWN;
    return is_960 || text_index(name, STANDARD) >= 0 ||
           FAIL(error, "the variant \"%.*s\" is not chess", TEXT_QUOTED(name));
}

static void begin_moves(Parser *parser, Error *error) {
    PgnGame *game = &parser->game;
    const Text fen = pgn_tag(game, "FEN");
    Variant variant = VARIANT_UNKNOWN;
    parser->place = IN_MOVES;
    if (!result_parse(pgn_tag(game, "Result"), &game->result)) game->result = RESULT_UNKNOWN;
    if (read_variant(pgn_tag(game, "Variant"), &variant, error) &&
        (fen_parse(fen.length ? fen : text_of(START_FEN), variant, &game->start, error) || FAIL_IN(error, "bad FEN")))
        parser->board = game->start.board;
    else
        reject_game(parser, error);
}

static bool end_game(Parser *parser, Error *error) {
    if (parser->place == BETWEEN_GAMES) return true;
    if (parser->place == IN_TAGS) begin_moves(parser, error);
    parser->place = BETWEEN_GAMES;
    return parser->is_bad || parser->visit(parser->context, &parser->game, error);
}

static bool add_move(Parser *parser, Text word, Error *error) {
    PgnGame *game = &parser->game;
    if (game->move_count == LONGEST_PGN_GAME)
        return FAIL(error, "the game is longer than the limit of %d plies", LONGEST_PGN_GAME);
    Move move = NO_MOVE;
    if (!move_from_san(&parser->board, word, &move, error)) return false;
    const Board before = parser->board;
    board_play(&parser->board, &before, move);
    game->moves[game->move_count++] = move;
    return true;
}

static bool opens_game(Text word) {
    Position start;
    Move move = NO_MOVE;
    Error ignored;
    return fen_parse(text_of(START_FEN), VARIANT_STANDARD, &start, &ignored) &&
           move_from_san(&start.board, word, &move, &ignored);
}

static bool take_word(Parser *parser, Token token, Error *error) {
    const Text word = token.text;
    if (parser->place == BETWEEN_GAMES) {
        // A game need not have tags, but titles and remarks between games are no games.
        const bool may_start = token.starts_line || parser->lexer.lines->number == parser->last_result_line;
        if (!may_start || !(opens_game(word) || (token.is_numbered && word.length <= LONGEST_FIRST_MOVE))) return true;
        begin_game(parser);
    }
    if (parser->place == IN_TAGS) begin_moves(parser, error);

    Result result = RESULT_UNKNOWN;
    if (!char_is_letter(word.start[0]) && result_parse(word, &result)) {
        if (parser->game.result == RESULT_UNKNOWN) parser->game.result = result;
        parser->last_result_line = parser->lexer.lines->number;
        return end_game(parser, error);
    }
    if (!parser->is_bad && !add_move(parser, word, error)) reject_game(parser, error);
    return true;
}

static bool take_tag(Parser *parser, Token tag, Error *error) {
    const bool repeats_event =
        parser->place == IN_TAGS && text_is(tag.text, "Event") && pgn_tag(&parser->game, "Event").length;
    if ((parser->place == IN_MOVES || repeats_event) && !end_game(parser, error)) return false;
    if (parser->place == BETWEEN_GAMES) begin_game(parser);
    add_tag(parser, tag, error);
    return true;
}

static bool parse(Parser *parser, Error *error) {
    for (;;) {
        const Token token = pgn_next_token(&parser->lexer, error);
        if (token.kind == TOKEN_END) return end_game(parser, error);
        if (token.kind == TOKEN_FAILED || (token.kind == TOKEN_TAG && !take_tag(parser, token, error)) ||
            (token.kind == TOKEN_WORD && !take_word(parser, token, error)))
            return false;
        if (token.kind == TOKEN_FAULT) {
            if (parser->place == BETWEEN_GAMES) begin_game(parser);
            reject_game(parser, error);
            parser->place = IN_MOVES;
        }
    }
}

bool pgn_read(LineReader *lines, PgnVisitor *visit, void *context, Warnings warnings, int64_t *skipped, Error *error) {
    Parser parser = {.lexer.lines = lines, .visit = visit, .context = context, .warnings = warnings};
    lines->keeps_punctuation = true;
    const bool read = parse(&parser, error);
    *skipped = parser.skipped;
    buffer_free(&parser.game.tags);
    return read;
}

bool pgn_recognise(Text start) {
    LineReader lines;
    lines_open_text(&lines, "", start);
    bool recognised = false;
    Error ignored;
    for (Text line; !recognised && lines_next(&lines, &line, &ignored) == LINE_READ;) {
        line = text_trim(line);
        Text moves = text_after(line, text_starts_with(line, "1.") ? 2 : line.length);
        recognised = pgn_is_tag_line(line) || opens_game(text_next_word(&moves));
    }
    lines_close(&lines);
    return recognised;
}
