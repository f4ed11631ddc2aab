#include "search/tunables.h"
#include "tests/support/tuning.h"

#define QUICK_MATCH "--nodes", "100", "--games", "40", "--json"

Test(verdict, comes_from_games_and_names_the_opponent_and_the_cost_of_leaving_the_net) {
    const Outcome outcome =
        FIT(SHALLOW_GAMES, "--method", "adam", "--evaluations", "300", "--start", "material", QUICK_MATCH);
    expect_outcome(outcome, STATUS_OK, "\na gain over the start (material): +");
    expect_contains(outcome.out, " Elo; the file switches the NNUE off, and scores -");
    expect_contains(outcome.out, "\"verdict\": \"gain\", \"basis\": \"games\", \"opponent\": \"the start (material)\"");
}

// Its error falls just as much.
Test(verdict, a_closer_fit_that_loses_its_games_is_worse) {
    const Outcome outcome = FIT(SHALLOW_GAMES, "--method", "adam", "--evaluations", "300", "--start", "material",
                                "--reference", "net", QUICK_MATCH);
    expect_outcome(outcome, STATUS_OK, "\nworse than the reference (net): -");
    cr_expect_gt(figure_after(outcome.out, "\"gain\": "), 0);
}

Test(verdict, without_games_it_says_that_only_the_error_was_measured) {
    const Outcome outcome =
        FIT(SHALLOW_GAMES, "--method", "hill", "--only", "tempo", "--evaluations", "9", "--no-match", "--json");
    expect_outcome(outcome, STATUS_OK, " in the mean squared error");
    expect_contains(outcome.out, "only the error was measured, and not play; the file switches the NNUE off\n");
    expect_outcome(RUN(&ENROQUE_TUNE, "train", SHALLOW_GAMES, "--start", "net", "--no-match", "--out",
                       scratch_path("net"), "--json"),
                   STATUS_OK, "\"verdict\": \"unknown\", \"basis\": \"error\"");
    expect_contains(outcome.out, "\"basis\": \"error\"");
}

Test(verdict, a_new_net_meets_its_start_or_the_built_in_one) {
    const char *net = scratch_path("net");
    expect_outcome(
        RUN(&ENROQUE_TUNE, "train", SHALLOW_GAMES, "--width", "128", "--epochs", "1", "--out", net, QUICK_MATCH),
        STATUS_OK, "\nworse than the built-in NNUE: -");
    expect_outcome(RUN(&ENROQUE_TUNE, "train", SHALLOW_GAMES, "--start", "net", "--rate", "1e-9", "--td-lambda", "0",
                       "--out", net, QUICK_MATCH),
                   STATUS_OK, "\nno clear change from the start (the built-in NNUE): ");
}

Test(verdict, a_few_games_leave_tuned_weights_where_they_are) {
    expect_outcome(FIT(SHALLOW_GAMES, "--score-column", "none", "--method", "adam", "--evaluations", "300",
                       "--no-match", "--json"),
                   STATUS_OK, "");
    Tunables built_in, tuned;
    cr_assert(tunables_init(&built_in, &(Error){0}));
    tuned = built_in;
    cr_assert(tunables_load_weights(&tuned, scratch_path("out"), &(bool){false}, &(Error){0}));
    const ParameterValue *before = (const ParameterValue *)&built_in.weights,
                         *after = (const ParameterValue *)&tuned.weights;
    for (int i = 0; i < 2 * TERM_COUNT; i++) cr_expect_leq(abs(after[i] - before[i]), 4, "value %d", i);
    tunables_free(&built_in);
}

// The HCE is far stronger than with all pieces worth the same, but few games hardly show it.
Test(verdict, a_narrow_gain_must_hold_over_twice_the_games) {
    const char *flat =
        scratch_text("flat", "enroque-weights 1 material 100 100, 100 100, 100 100, 100 100, 100 100 end");
    int doubled = 0, single = 0;
    for (int games = 4; games <= 64; games *= 2) {
        char count[8];
        snprintf(count, sizeof count, "%d", games);
        const Outcome outcome = FIT(SHALLOW_GAMES, "--method", "hill", "--only", "tempo", "--evaluations", "1",
                                    "--reference", flat, "--nodes", "50", "--games", count, "--json");
        const bool is_doubled = strstr(outcome.err, "a narrow lead may be luck");
        cr_expect_eq(figure_after(outcome.out, "\"games\": "), is_doubled ? 2 * games : games);
        if (!is_doubled && strstr(outcome.out, "\na gain"))
            cr_expect_geq(figure_after(outcome.out, "\"elo\": "), 2 * figure_after(outcome.out, "\"error\": "));
        doubled += is_doubled;
        single += !is_doubled;
    }
    cr_expect(doubled && single, "%d, %d", doubled, single);
}
