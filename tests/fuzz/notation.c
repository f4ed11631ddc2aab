// Targets for positions and moves: FEN and its kin in the other games, EPD and PGN.
#include "boards/chess/notation/notation.h"
#include "boards/chess/movegen.h"
#include "boards/chess/pgn/writer.h"
#include "coach/review/review_json.h"
#include "engine/terminal/saved_game.h"
#include "perft/suite.h"
#include "search/openings/opening_file.h"
#include "search/suite.h"
#include "tests/fuzz/targets.h"

static void require_round_trip(const Rules *rules, const State *state) {
    Buffer written = {0};
    rules->write(state, &written);
    State again;
    require(rules_parse(rules, buffer_text(&written), &again, &(Error){0}), "a position that is written can be read");
    require(rules->key(&again) == rules->key(state), "a position is read back as it was written");
    buffer_free(&written);
}

static void play_words(const Rules *rules, State *state, Text words) {
    Error error;
    for (Text word; (word = text_next_word(&words)).length;) {
        Move move = NO_MOVE, again = NO_MOVE;
        if (!rules_parse_human_move(rules, state, word, &move, &error) && !rules->read_move(state, word, &move, &error))
            continue;
        const MoveName said = rules_format_human_move(rules, state, move);
        require(rules_parse_human_move(rules, state, text_of(said.text), &again, &error) && again == move,
                "a move is read back as it was written");
        rules->play(state, state, move);
    }
}

// A position of any game on the first line, then moves.
bool fuzz_position(Text input) {
    const Text first_line = text_next_field(&input, '\n');
    bool is_accepted = false;
    for (const BoardGame *game = BOARD_GAMES; game < BOARD_GAMES + BOARD_GAME_COUNT; game++) {
        State state;
        if (!rules_parse(game->rules, first_line, &state, &(Error){0})) continue;
        is_accepted = true;
        require_round_trip(game->rules, &state);
        play_words(game->rules, &state, input);
        require_round_trip(game->rules, &state);
        game->rules->draw(&state, &(BoardView){0});
        search_briefly(fresh_searcher(), default_tunables(), game, &state);
    }
    return is_accepted;
}

static void load_openings(const char *path) {
    Openings openings;
    if (openings_load(&openings, (OpeningFiles){&path, 1, .most = 4, .keeps_lines = true}, (Warnings){0}, &(Error){0}))
        require(movegen_count(&openings.positions[0].board) > 0, "an opening can be played on");
    openings_free(&openings);
}

bool fuzz_epd(Text input) {
    const char *path = file_with(input);
    load_openings(path);
    Error error;
    Suite suite;
    const bool is_suite = suite_load(&suite, path, (Warnings){0}, &error);
    for (size_t i = 0; is_suite && i < suite.count; i++)
        for (int answer = 0; answer < suite.tests[i].best_count; answer++)
            move_to_san(&suite.tests[i].position.board, suite.tests[i].best[answer]);
    suite_free(&suite);

    PerftSuite counts;
    const bool has_counts = perft_suite_load(&counts, path, MAX_PERFT_DEPTH, (Warnings){0}, &error);
    perft_suite_free(&counts);
    return is_suite || has_counts;
}

static bool read_pgn(Text text, PgnVisitor *visit, void *context) {
    LineReader lines;
    lines_open_text(&lines, "input", text);
    int64_t skipped = 0;
    const bool read = pgn_read(&lines, visit, context, (Warnings){0}, &skipped, &(Error){0});
    lines_close(&lines);
    return read && !skipped;
}

static bool compare_game(void *original, const PgnGame *game, Error *error) {
    (void)error;
    const PgnGame *first = original;
    return game->start.key == first->start.key && game->result == first->result &&
           game->move_count == first->move_count &&
           memcmp(game->moves, first->moves, (size_t)game->move_count * sizeof(Move)) == 0;
}

static bool rewrite_game(void *context, const PgnGame *game, Error *error) {
    (void)context, (void)error;
    Buffer text = {0}, words = {0};
    pgn_write_tag(&text, text_of("Event"), pgn_tag(game, "Event"));
    pgn_write_start(&text, &game->start);
    moves_write_san(&words, &game->start, game->moves, game->move_count);
    pgn_write_moves(&text, buffer_text(&words), game->result);
    require(read_pgn(buffer_text(&text), compare_game, (void *)game), "a game is read back as it was written");
    buffer_free(&text);
    buffer_free(&words);
    return true;
}

bool fuzz_pgn(Text input) {
    const char *path = file_with(input);
    load_openings(path);
    saved_game_load(&(SavedGame){0}, path, (Warnings){0}, &(Error){0});
    PlayedGames games;
    played_games_load(&games, path, NULL, (Warnings){0}, &(Error){0});
    Json json = json_begin();
    review_write_json(&json, &games, (ReviewDetail){SIZE_MAX, true});
    json_discard(&json);
    played_games_free(&games);
    return read_pgn(input, rewrite_game, NULL);
}
