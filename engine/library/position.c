// The library's position, and the game that led to it.
#include "boards/chess/chess960.h"
#include "boards/chess/notation/notation.h"
#include "boards/chess/pgn/pgn.h"
#include "boards/chess/pgn/tags.h"
#include "boards/chess/pgn/writer.h"
#include "engine/library/state.h"
#include "engine/uci/setup.h"

static const char *const ENDINGS[] = {[CHECKMATE] = "checkmate",
                                      [STALEMATE] = "stalemate",
                                      [FIFTY_MOVES] = "the fifty-move rule",
                                      [THREEFOLD] = "repetition",
                                      [INSUFFICIENT_MATERIAL] = "insufficient material"};

static const Rules *rules_of(const Enroque *enroque) { return enroque->game->rules; }
static const Move *moves_of(const Enroque *enroque) { return (const Move *)(const void *)enroque->moves.bytes; }
static size_t move_count(const Enroque *enroque) { return enroque->moves.size / sizeof(Move); }

static void write_state(Json *json, const char *key, const Rules *rules, const State *state) {
    Buffer text = {0};
    rules->write(state, &text);
    json_string(json, key, buffer_text(&text));
    buffer_free(&text);
}

void library_write_move(Json *json, const Rules *rules, const State *before, Move move) {
    if (rules == &CHESS_RULES) {
        move_write_json(json, &chess_of(before)->position, move);
        return;
    }
    State after;
    rules->play(&after, before, move);
    json_string(json, "uci", text_of(rules->format_move(move).text));
    write_state(json, "fen", rules, &after);
}

void library_write_line(Json *json, const char *key, const Rules *rules, State state, const Move moves[],
                        size_t count) {
    json_open_array(json, key);
    for (size_t i = 0; i < count; i++) {
        json_open_object(json, NULL);
        library_write_move(json, rules, &state, moves[i]);
        json_close_object(json);
        rules->play(&state, &state, moves[i]);
    }
    json_close_array(json);
}

void library_write_board(Json *json, const Rules *rules, const State *state) {
    write_state(json, "fen", rules, state);
    json_string(json, "turn", text_of(rules->players[rules->turn(state)]));
    MoveList legal;
    rules_list_root_moves(rules, state, &legal);
    json_open_array(json, "legal_moves");
    for (int i = 0; i < legal.count; i++) {
        json_open_object(json, NULL);
        library_write_move(json, rules, state, legal.moves[i]);
        json_close_object(json);
    }
    json_close_array(json);
}

static void write_ending(Json *json, const Rules *rules, const State *state) {
    json_open_array(json, "points");
    for (int player = 0; player < rules->player_count; player++) json_integer(json, NULL, rules->points(state, player));
    json_close_array(json);
    if (rules != &CHESS_RULES) return;
    json_string(json, "ending", text_of(ENDINGS[game_ending(chess_of(state))]));
    json_string(json, "result", text_of(result_name(game_result(chess_of(state)))));
}

// What a loss on time comes to.
static void write_flag_result(Json *json, const Board *board) {
    json_string(
        json, "result_on_time",
        text_of(result_name(board_can_mate(board, opponent(board->side)) ? loss_for(board->side) : RESULT_DRAW)));
}

static const char *return_position(Enroque *enroque, Json *json) {
    const Rules *rules = rules_of(enroque);
    if (enroque->moves.failed) {
        json_discard(json);
        library_restart(enroque, &enroque->start);
        return FAIL_WITH(library_fail(enroque), &enroque->error, "out of memory");
    }
    library_write_board(json, rules, &enroque->state);
    if (rules_is_over(rules, &enroque->state)) write_ending(json, rules, &enroque->state);
    if (rules == &CHESS_RULES) write_flag_result(json, &chess_of(&enroque->state)->position.board);
    write_state(json, "start", rules, &enroque->start);
    library_write_line(json, "moves", rules, enroque->start, moves_of(enroque), move_count(enroque));
    return library_return(enroque, json);
}

void library_restart(Enroque *enroque, const State *start) {
    enroque->state = enroque->start = *start;
    buffer_clear(&enroque->moves);
}

void library_play(Enroque *enroque, Move move) {
    rules_of(enroque)->play(&enroque->state, &enroque->state, move);
    buffer_append(&enroque->moves, &move, sizeof move);
}

// All of the text is checked before anything changes.
static bool set_up(Enroque *enroque, Text text) {
    const Engine *engine = &enroque->front_end.engine;
    Skipped skipped = {0};
    State state;
    Text start, words;
    text_split_at_word(text, "moves", &start, &words);
    if (!setup_parse(&engine->settings, text, &state, &skipped, &enroque->error) ||
        !setup_parse(&engine->settings, start, &state, &(Skipped){0}, &enroque->error))
        return false;
    skipped_report(&skipped, engine->notices);
    library_restart(enroque, &state);
    for (Move move = NO_MOVE;
         words.length && rules_of(enroque)->read_move(&enroque->state, text_next_word(&words), &move, &enroque->error);)
        library_play(enroque, move);
    return true;
}

static void restart_from(Enroque *enroque, const Position *position) {
    State start;
    chess_set(&start, position);
    library_restart(enroque, &start);
}

const char *enroque_set_position(Enroque *enroque, const char *position) {
    Engine *engine = library_begin(enroque);
    if (text_is(text_of(position), "chess960") && rules_of(enroque) == &CHESS_RULES) {
        const Position start = chess960_position(&engine->random);
        restart_from(enroque, &start);
    } else if (!set_up(enroque, text_of(position))) {
        return library_fail(enroque);
    }
    Json json = json_begin();
    return return_position(enroque, &json);
}

const char *enroque_play(Enroque *enroque, const char *text) {
    library_begin(enroque);
    Move move = NO_MOVE;
    if (!rules_parse_human_move(rules_of(enroque), &enroque->state, text_trim(text_of(text)), &move, &enroque->error))
        return library_fail(enroque);
    library_play(enroque, move);
    Json json = json_begin();
    return return_position(enroque, &json);
}

static void write_titles(Json *json, const PlayedGames *games) {
    json_open_array(json, "titles");
    for (size_t i = 0; i < games->count; i++) {
        Buffer title = {0};
        played_game_write_title(&title, &games->games[i]);
        json_string(json, NULL, buffer_text(&title));
        buffer_free(&title);
    }
    json_close_array(json);
}

static void write_as_utf8(Json *json, Text pgn) {
    LineReader lines;
    lines_open_text(&lines, "the PGN", pgn);
    lines.keeps_punctuation = true;
    Buffer text = {0};
    for (Text line; lines_next(&lines, &line, &(Error){0}) == LINE_READ;)
        buffer_print(&text, "%.*s\n", TEXT_WHOLE(line));
    lines_close(&lines);
    json_string(json, "pgn", buffer_text(&text));
    json->text.failed |= text.failed;
    buffer_free(&text);
}

const char *enroque_load_game(Enroque *enroque, const char *pgn, size_t size, int number) {
    const Engine *engine = library_begin(enroque);
    PlayedGames games = {0};
    const char *result = NULL;
    if (library_require_chess(enroque) &&
        played_games_parse(&games, (Text){pgn, size}, NULL, engine->warnings, &enroque->error) &&
        ((number >= 1 && (size_t)number <= games.count) || FAIL(&enroque->error, "the PGN has no game %d", number))) {
        const PlayedGame *game = &games.games[number - 1];
        restart_from(enroque, &game->start);
        for (int ply = 0; ply < game->move_count; ply++) library_play(enroque, game->moves[ply]);
        Json json = json_begin();
        write_titles(&json, &games);
        write_as_utf8(&json, (Text){pgn, size});
        result = return_position(enroque, &json);
    } else {
        library_fail(enroque);
    }
    played_games_free(&games);
    return result;
}

static bool read_tags(Text lines, Buffer *tags, Error *error) {
    while ((lines = text_trim(lines)).length) {
        if (!pgn_is_tag_line(lines))
            return FAIL(error, "expected a tag such as [White \"Ann\"], not \"%.*s\"", TEXT_QUOTED(lines));
        Text line = text_next_field(&lines, '\n');
        while (pgn_is_tag_line(line)) pgn_tags_add(tags, pgn_take_tag(&line));
    }
    return true;
}

// An ending on the board outranks the tag.
static void write_game(Buffer *out, const Enroque *enroque, Text tags) {
    static const char *const DERIVED[] = {"FEN", "SetUp", "Variant", NULL};
    const Position *start = &chess_of(&enroque->start)->position;
    Result result = game_result(chess_of(&enroque->state));
    if (result == RESULT_UNKNOWN && !result_parse(pgn_tags_find(tags, "Result"), &result)) result = RESULT_UNKNOWN;
    pgn_write_roster(out, tags, result);
    for (Tag tag; pgn_tags_next(&tags, &tag);)
        if (!pgn_is_roster_tag(tag.name) && text_index(tag.name, DERIVED) < 0) pgn_write_tag(out, tag.name, tag.value);
    pgn_write_start(out, start);
    Buffer words = {0};
    moves_write_san(&words, start, moves_of(enroque), (int)move_count(enroque));
    pgn_write_moves(out, buffer_text(&words), result);
    out->failed |= words.failed;
    buffer_free(&words);
}

const char *enroque_save_game(Enroque *enroque, const char *lines) {
    library_begin(enroque);
    Buffer tags = {0}, pgn = {0};
    const bool is_read =
        library_require_chess(enroque) && read_tags(text_of(lines ? lines : ""), &tags, &enroque->error);
    if (is_read) write_game(&pgn, enroque, buffer_text(&tags));
    const bool is_written = is_read && (!(tags.failed || pgn.failed) || FAIL(&enroque->error, "out of memory"));
    buffer_free(&tags);
    buffer_free(&enroque->result);
    enroque->result = pgn;
    return is_written ? pgn.bytes : library_fail(enroque);
}
