#include "engine/library/enroque.h"

#include "tests/support/coaching.h"

static Enroque *enroque;

static void create(void) { cr_assert_not_null(enroque = enroque_create()); }
static void destroy(void) { enroque_free(enroque); }
TestSuite(library, .init = create, .fini = destroy);

static void expect_result(const char *result, const char *part) {
    cr_assert_not_null(result, "%s", enroque_message(enroque));
    expect_contains(result, part);
}

static void expect_failure(const char *result, const char *cause) {
    cr_expect_null(result);
    expect_contains(enroque_message(enroque), cause);
}

Test(library, plays_a_game_and_saves_it) {
    cr_expect_eq(count_occurrences(enroque_set_position(enroque, "startpos"), "\"san\""), 20);
    expect_result(enroque_set_position(enroque, "startpos moves f2f3 e7e5"), "\"turn\": \"White\"");
    expect_failure(enroque_set_position(enroque, "startpos moves e2e5"), "ply 1");
    expect_failure(enroque_play(enroque, "Qh5"), "Qh5");
    expect_result(enroque_play(enroque, "g4"), "\"san\": \"Qh4#\"");
    expect_result(enroque_search(enroque, "depth 3", NULL, NULL), "\"mate\": 1, \"score\": \"#-1\"");
    expect_result(enroque_play(enroque, "d8h4"), "\"ending\": \"checkmate\", \"result\": \"0-1\"");
    expect_result(enroque_save_game(enroque, "[White \"Ann\"]\n[Result \"1-0\"]"),
                  "[White \"Ann\"]\n[Black \"?\"]\n[Result \"0-1\"]\n\n1. f3 e5 2. g4 Qh4# 0-1");
    expect_failure(enroque_save_game(enroque, "White Ann"), "expected a tag");
}

Test(library, loads_games_in_any_encoding_and_starts_chess960) {
    static const char LATIN[] = "[White \"Jos\xe9\"] 1. e4 *\n\n1. d4 d5 *";
    expect_result(enroque_load_game(enroque, LATIN, strlen(LATIN), 2),
                  "\"titles\": [\"José - ?\", \"? - ?\"], \"pgn\": \"[White \\\"José");
    expect_result(enroque_save_game(enroque, NULL), "1. d4 d5 *");
    expect_failure(enroque_load_game(enroque, LATIN, strlen(LATIN), 3), "no game 3");
    const char *fen = strstr(enroque_set_position(enroque, "chess960"), "\"start\": \"") + strlen("\"start\": \"");
    for (size_t file = 0; file < 8; file++)
        cr_expect_eq(char_upper(fen[file]), fen[strlen("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/") + file]);
}

static bool stop_at_depth_3(void *context, const char *report) {
    (void)context;
    return !report || last_number_after(report, "\"depth\": ") < 3;
}

static bool stop_when_polled(void *context, const char *report) {
    (void)context;
    return report != NULL;
}

Test(library, a_callback_stops_the_work) {
    expect_result(enroque_search(enroque, "infinite", stop_at_depth_3, NULL), "\"best_move\"");
    expect_result(enroque_search(enroque, "infinite", stop_when_polled, NULL), "\"best_move\"");
    expect_failure(enroque_search(enroque, "infinite", NULL, NULL), "needs a callback");
    expect_failure(enroque_search(enroque, "dpeth 3", NULL, NULL), "\"dpeth\" is not a limit");
    static const char GAME[] = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 7. Bb3 d6 8. c3 O-O *";
    expect_failure(enroque_review(enroque, GAME, strlen(GAME), NULL, stop_when_polled, NULL), "stopped");
}

Test(library, options_take_effect_or_name_their_fault) {
    cr_expect_not(enroque_set_option(enroque, "Hash", "lots"));
    expect_contains(enroque_message(enroque), "Hash: takes a whole number");
    cr_expect(enroque_set_option(enroque, "MultiPV", "3"));
    cr_expect_str_empty(enroque_message(enroque));
    cr_expect_eq(count_occurrences(enroque_search(enroque, "depth 2", NULL, NULL), "\"chances\""), 3);
    cr_expect(enroque_set_option(enroque, "Game", "connect4"));
    expect_result(enroque_set_position(enroque, "startpos moves 1 2 1 2 1 2"), "\"legal_moves\"");
    expect_result(enroque_search(enroque, "depth 2", NULL, NULL), "\"best_move\": \"1\"");
    expect_failure(enroque_save_game(enroque, NULL), "for chess only");
}

Test(library, a_review_leads_to_a_drill) {
    static const char GAME[] = "[White \"Bo\"] 1. e4 e5 2. Nf3 Qh4 3. Nc3 *";
    expect_failure(enroque_record_review(enroque, profile_path()), "no review");
    expect_result(enroque_review(enroque, GAME, strlen(GAME), "Bo", NULL, NULL), "It misses Nxh4");
    expect_result(enroque_record_review(enroque, profile_path()), "\"games_reviewed\": 1");
    expect_failure(enroque_drill(enroque, profile_path(), "Nxh4"), "no exercise");
    expect_result(enroque_drill(enroque, profile_path(), NULL), "where you played 3. Nc3");
    expect_result(enroque_drill(enroque, profile_path(), "hint"), "Look for: hanging piece");
    expect_result(enroque_drill(enroque, profile_path(), "Nxh4"), "\"is_right\": true, \"is_over\": true");
    expect_result(enroque_profile(enroque, profile_path()), "\"exercises_solved\": 1");
    expect_result(enroque_plan_lesson(enroque, profile_path(), scratch_text("puzzles.csv", PUZZLE_ROWS)),
                  "\"lesson_left\": 3");
    expect_failure(enroque_profile(enroque, scratch_text("other.txt", "My notes")), "not a profile");
}

static bool gather_and_stop(void *lines, const char *text) {
    if (text)
        buffer_print(lines, "%s", text);
    else
        enroque_uci_send(enroque, "stop");
    return true;
}

Test(library, the_protocol_obeys_stop_without_a_second_thread) {
    Buffer lines = {0};
    enroque_uci_open(enroque, false, gather_and_stop, &lines);
    static const char *const COMMANDS[] = {"go infinite", "go infinite depth 1", "isready"};
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        cr_expect(enroque_uci_send(enroque, COMMANDS[i]));
        enroque_uci_work(enroque);
    }
    cr_expect_not(enroque_uci_send(enroque, "quit"));
    cr_expect_eq(count_occurrences(lines.bytes, "bestmove"), 2);
    expect_contains(lines.bytes, "readyok");
    buffer_free(&lines);
}
