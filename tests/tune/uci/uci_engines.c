#include <signal.h>

#include "tests/support/tuning.h"

#define FROM_THE_START "--openings", scratch_text("start.epd", START_FEN "\n"), "--depth", "1", "--threads", "1"
#define TUNE_MOCK(parameters, ...)                                                                                     \
    FIT("--engine", MOCK, "--parameters", scratch_text("p", parameters), "--method", "spsa", "--population", "2",      \
        "--evaluations", "3", "--games", "2", FROM_THE_START, __VA_ARGS__)

static void log_mocks(void) { setenv("MOCK_LOG", scratch_text("log", ""), 1); }

// Also checks that none of them is left running.
static int count_started_mocks(void) {
    Buffer log = contents_of(scratch_path("log"));
    int count = 0;
    for (const char *next = log.bytes; (next = strstr(next, "started ")); next++, count++)
        cr_expect_neq(kill((pid_t)figure_after(next, "started "), 0), 0);
    buffer_free(&log);
    return count;
}

Test(uci_engines, without_a_parameter_file_one_is_printed_that_reads_back) {
    const Outcome printed = RUN(&ENROQUE_TUNE, "fit", "--engine", MOCK, "--option", "mobility (endgame)=40");
    expect_outcome(printed, STATUS_OK, "\n# Hash 1 64 16");
    expect_contains(
        printed.out,
        "\n\"Mobility (Endgame)\" 0 200 40 12.5\n<b>Bold</b> check true\nFault combo none crash hang illegal\n");
    expect_outcome(TUNE_MOCK(printed.out, "--timeout", "0.5"), STATUS_OK, " over 2 games");
}

Test(uci_engines, engines_stay_running_and_get_the_values) {
    log_mocks();
    const Outcome outcome = TUNE_MOCK("\"Mobility (Endgame)\" 0 200 100 20\n<b>Bold</b>\n", "--option", "Hash=8",
                                      "--report", scratch_path("report"));
    expect_outcome(outcome, STATUS_OK, "(+0 =2 -0) at depth 1");
    expect_contains(outcome.out, "no clear change from the start");
    expect_contains(outcome.err, "the budget is too small");
    cr_expect_eq(count_started_mocks(), 5, "one to list the options, two to tune, and two for the match");
    expect_file_has("log", "name Hash value 8\n", true);
    expect_file_has("log", "name Mobility (Endgame) value 100\n", true);
    expect_file_has("out", "\"Mobility (Endgame)\" 100\n<b>Bold</b> true\n", true);
    expect_file_has("report", "<figcaption>&#60;b&#62;Bold", true);
    expect_outcome(
        RUN(&ENROQUE_TUNE, "match", "--engine", MOCK, scratch_path("out"), "default", "--games", "2", FROM_THE_START),
        STATUS_OK, "=2");
}

Test(uci_engines, a_faulty_engine_is_restarted_and_its_forfeits_alone_are_no_result) {
    static const char *const FAULTS[][2] = {{"Fault=crash", "exited with status 1"},
                                            {"Fault=hang", "bestmove"},
                                            {"Fault=illegal", "illegal move \"e2e5\""}};
    for (size_t i = 0; i < COUNT_OF(FAULTS); i++) {
        log_mocks();
        const Outcome outcome = RUN(&ENROQUE_TUNE, "match", MOCK_PLAYER, "net", "--option-a", FAULTS[i][0], "--games",
                                    "2", "--timeout", "1", FROM_THE_START);
        expect_outcome(outcome, STATUS_FAILED, "every game was forfeited: " MOCK ": it ");
        cr_expect_str_empty(outcome.out);
        expect_contains(outcome.err, MOCK " loses a game: ");
        expect_contains(outcome.err, FAULTS[i][1]);
        cr_expect_eq(count_started_mocks(), 3);
    }
}

Test(uci_engines, a_result_in_the_form_of_its_input_serves_as_values) {
    expect_outcome(TUNE_MOCK("# Mine\nHash 1 64 7 4 # why\n", "--format", "input"), STATUS_OK, "=2");
    expect_file_has("out", "# Mine\nHash 1 64 7 4  # why\n", true);
    const char *result = scratch_copy(scratch_path("out"), "result");
    log_mocks();
    expect_outcome(RUN(&ENROQUE_TUNE, "match", "--engine", MOCK, result, "default", "--games", "2", FROM_THE_START),
                   STATUS_OK, "=2");
    expect_file_has("log", "name Hash value 7\n", true);

    expect_outcome(TUNE_MOCK("Fault\n", "--format", "input"), STATUS_FAILED, "no earlier result for these parameters");
    scratch_text("out", "");
    expect_outcome(TUNE_MOCK("Hash\n", "--start", result, "--reference", result), STATUS_OK, "=2");
    expect_file_has("out", "Hash 7\n", true);
    expect_outcome(TUNE_MOCK("Hash\n", "--start", scratch_text("range", "Hash 1 64\n")), STATUS_FAILED, "NAME VALUE");
    expect_outcome(TUNE_MOCK("Hash\n", "--start", scratch_text("faulty", "Hash 1 64 7\nA 2 1\n")), STATUS_FAILED,
                   "line 2: A needs");
}

Test(uci_engines, a_fit_of_forfeits_stops_early_and_replaces_nothing) {
    log_mocks();
    scratch_text("out", "Hash 7\n");
    expect_outcome(TUNE_MOCK("Hash\n", "--option", "Fault=crash", "--evaluations", "1000"), STATUS_FAILED,
                   "every game was forfeited: " MOCK ": it exited with status 1");
    cr_expect_lt(count_started_mocks(), 20);
    expect_file_has("out", "Hash 7\n", true);
}

Test(uci_engines, values_that_crash_the_engine_only_lose) {
    const Outcome outcome = TUNE_MOCK("Fault combo none crash\n", "--evaluations", "20");
    expect_outcome(outcome, STATUS_OK, "(+0 =2 -0)");
    expect_contains(outcome.err, "games lost by forfeit");
    expect_file_has("out", "Fault \"none\"\n", true);
}

Test(uci_engines, what_the_engine_would_not_take_is_named_before_any_game) {
    expect_outcome(TUNE_MOCK("Fault\nMobility 0 9\n", "--json"), STATUS_FAILED,
                   "p, line 2: " MOCK " has no option named \"Mobility\"");
    expect_outcome(TUNE_MOCK("\"Mobility (Endgame)\" 0 300\n", "--json"), STATUS_FAILED,
                   "line 1: the range 0 to 300 is outside the engine's");
    expect_outcome(TUNE_MOCK("Fault\n", "--option", "Hash=65"), STATUS_FAILED, "--option: ");
    expect_outcome(TUNE_MOCK("Fault\n", "--option", "Book File=a\nquit"), STATUS_FAILED, "--option: ");
    expect_outcome(RUN(&ENROQUE_TUNE, "fit", "--engine", "true"), STATUS_FAILED, "true");
}

Test(uci_engines, each_gets_its_arguments_and_its_own_limit) {
    log_mocks();
    expect_outcome(RUN(&ENROQUE_TUNE, "match", MOCK_PLAYER, MOCK_PLAYER, "--arg", "none", "--arg-b", "--two words",
                       "--tc-a", "2/1:40+0.5", "--nodes-b", "77", "--games", "2", "--openings", scratch_mock_book(1),
                       "--threads", "1"),
                   STATUS_OK, "at 2/100+0.5 against 77 nodes");
    expect_file_has("log", " with 1 arguments: none\n", true);
    expect_file_has("log", " with 2 arguments: none --two words\n", true);
    expect_file_has("log", "go wtime 100000 btime 100000 winc 500 binc 500 movestogo 2\n", true);
    expect_file_has("log", " movestogo 1\n", true);
    expect_file_has("log", "go nodes 77\n", true);
    expect_outcome(RUN(&ENROQUE_TUNE, "match", MOCK_PLAYER, "net", "--arg-b", "x"), STATUS_FAILED,
                   "--arg-b is for a UCI engine");
}

// The mock cannot play on from there, but it has been told the position by then.
Test(uci_engines, they_get_the_book_moves_that_may_repeat_in_the_castling_notation_that_they_are_set_to) {
    static const char *const CASES[][2] = {{"UCI_Chess960=false", "KQkq - 0 2 moves g1f3 b8c6 f1c4 f8c5 e1g1\n"},
                                           {"UCI_Chess960=true", "HAha - 0 2 moves g1f3 b8c6 f1c4 f8c5 e1h1\n"}};
    const char *book = scratch_text("book.pgn", "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O *\n");
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        log_mocks();
        RUN(&ENROQUE_TUNE, "match", MOCK_PLAYER, MOCK_PLAYER, "--option", CASES[i][0], "--openings", book, "--games",
            "2", "--threads", "1");
        expect_file_has("log", CASES[i][1], true);
    }
}
