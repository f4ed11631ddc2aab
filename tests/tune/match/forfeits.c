#include "tests/support/tuning.h"

#define MOCK_MATCH(...)                                                                                                \
    RUN(&ENROQUE_TUNE, "match", MOCK_PLAYER, MOCK_PLAYER, "--openings", scratch_mock_book(64), "--threads", "1",       \
        "--json", __VA_ARGS__)

Test(forfeits, a_rare_one_is_a_result) {
    const Outcome outcome = MOCK_MATCH("--arg-b", "crash", "--arg-b", "11", "--games", "22");
    expect_outcome(outcome, STATUS_OK, "over 22 games (+2 =20 -0, 2 forfeited)");
    expect_contains(outcome.out, "\"forfeits_b\": {\"time\": 0, \"illegal_move\": 0, \"crash\": 2, \"stall\": 0}");
}

Test(forfeits, frequent_ones_stop_the_match_early) {
    const Outcome outcome = MOCK_MATCH("--arg-a", "illegal", "--arg-a", "2", "--games", "128");
    expect_outcome(outcome, STATUS_FAILED, "24 of 48 games were forfeited: " MOCK ": it played the illegal move");
    expect_contains(outcome.out, "\"forfeits\": 24, \"forfeits_a\": {\"time\": 0, \"illegal_move\": 24,");
    expect_contains(outcome.out, "\"verdict\": \"invalid\", \"finished\": false, \"failure\": \"24 of 48");
}

Test(forfeits, an_engine_that_always_crashes_ends_even_the_first_round) {
    const Outcome outcome = MOCK_MATCH("--arg-a", "crash", "--games", "128");
    expect_outcome(outcome, STATUS_FAILED, "every game was forfeited");
    expect_contains(outcome.out, "{\"games\": 16,");
}

Test(forfeits, an_engine_that_ignores_its_limit_ends_the_run) {
    expect_outcome(MOCK_MATCH("--arg-a", "shallow", "--games", "2"), STATUS_FAILED, "ignores its limit");
    expect_outcome(MOCK_MATCH("--arg-a", "shallow", "--games", "2", "--nodes-a", "1"), STATUS_OK, "=2");
    expect_outcome(MOCK_MATCH("--arg-b", "endless", "--timeout", "1"), STATUS_FAILED, "depth 30, nodes 90000000");
    expect_outcome(FIT("--engine", MOCK, "--arg", "shallow", "--parameters", scratch_text("p", "Hash\n"), "--method",
                       "spsa", "--openings", scratch_mock_book(1), "--threads", "1"),
                   STATUS_FAILED, "ignores its limit");
}

// White's flag falls in both games.
Test(forfeits, a_flag_that_falls_against_no_mating_material_draws) {
    static const struct {
        const char *fen;
        bool is_drawn;
    } CASES[] = {{"4k3/8/8/8/8/8/4P3/3QK3 w - -", true},
                 {"4kn2/8/8/8/8/8/8/3QK3 w - -", true},
                 {"4kb2/8/8/8/8/8/8/3RK3 w - -", true},
                 {"4kn2/8/8/8/8/8/4P3/4K3 w - -", false}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const Outcome outcome = MOCK_MATCH("--arg", "endless", "--tc", "0.01", "--games", "2", "--openings",
                                           scratch_text("end.epd", CASES[i].fen));
        cr_expect_eq(figure_after(outcome.out, "\"draws\": "), CASES[i].is_drawn ? 2 : 0, "%s", CASES[i].fen);
        cr_expect_eq(figure_after(outcome.out, "\"time\": "), CASES[i].is_drawn ? 0 : 1, "%s", CASES[i].fen);
        cr_expect_eq(strstr(outcome.err, "loses a game") == NULL, CASES[i].is_drawn, "%s", outcome.err);
    }
}
