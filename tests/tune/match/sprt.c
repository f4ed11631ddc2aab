#include "tune/match/sprt.h"

#include "base/random.h"
#include "tests/support/tuning.h"

Test(sprt, it_waits_for_evidence) {
    const Sprt sprt = {0, 10, 0.05, 0.05, ELO_LOGISTIC};
    cr_expect_eq(sprt_verdict(sprt, &(MatchStats){0}), SPRT_UNDECIDED);
    cr_expect_eq(sprt_verdict(sprt, &(MatchStats){.pairs = {10, 25, 30, 27, 11}}), SPRT_UNDECIDED);
    cr_expect_eq(sprt_verdict(sprt, &(MatchStats){.pairs = {100, 250, 300, 320, 150}}), SPRT_HIGHER);
    cr_expect_eq(sprt_verdict(sprt, &(MatchStats){.pairs = {150, 320, 300, 250, 100}}), SPRT_LOWER);
}

Test(sprt, the_llr_is_exact_when_pairs_hardly_differ) {
    const Sprt sprt = {0, 5, 0.05, 0.05, ELO_LOGISTIC};
    cr_expect_float_eq(sprt_llr(sprt, &(MatchStats){.pairs = {[2] = 60}}), -0.862, 0.001);
    cr_expect_float_eq(sprt_llr(sprt, &(MatchStats){.pairs = {[4] = 20}}), 0.286, 0.001);
    cr_expect_float_eq(sprt_llr(sprt, &(MatchStats){.pairs = {100, 400, 1000, 450, 110}}), 1.416, 0.001);
    cr_expect_eq(sprt_verdict(sprt, &(MatchStats){.pairs = {[2] = 203}}), SPRT_UNDECIDED);
    cr_expect_eq(sprt_verdict(sprt, &(MatchStats){.pairs = {[2] = 204}}), SPRT_LOWER);
    cr_expect_eq(sprt_verdict(sprt, &(MatchStats){.pairs = {[4] = 206}}), SPRT_UNDECIDED);
    cr_expect_eq(sprt_verdict(sprt, &(MatchStats){.pairs = {[4] = 207}}), SPRT_HIGHER);
}

// The figures are fastchess's.
Test(sprt, both_models_agree_with_fastchess) {
    static const struct {
        double lower, higher;
        MatchStats stats;
        double logistic_llr, normalised_llr;
        Elo normalised;
    } CASES[] = {
        {0, 5, {.pairs = {100, 400, 1000, 450, 110}}, 1.4157, 1.1458, {9.2233, 10.6090}},
        {-3, 1, {.pairs = {4, 28, 38, 25, 5}}, -0.0110, -0.0106, {-2.6043, 48.1512}},
        {0.5, 2.5, {.pairs = {1446, 25876, 31452, 26546, 1591}}, 3.2483, 4.7475, {3.1486, 1.6333}},
        {0, 10, {.pairs = {0, 47, 448, 133, 0}}, 14.0242, 6.0393, {65.0033, 19.2144}},
        {-5, 0, {.pairs = {3, 0, 9, 1, 0}}, -0.1853, -0.1140, {-102.3642, 133.5475}},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const MatchStats *stats = &CASES[i].stats;
        Sprt sprt = {CASES[i].lower, CASES[i].higher, .model = ELO_LOGISTIC};
        cr_expect_float_eq(sprt_llr(sprt, stats), CASES[i].logistic_llr, 0.005, "%zu", i);
        sprt.model = ELO_NORMALISED;
        cr_expect_float_eq(sprt_llr(sprt, stats), CASES[i].normalised_llr, 0.005, "%zu", i);
        cr_expect_float_eq(match_stats_normalised_elo(stats).value, CASES[i].normalised.value, 0.005, "%zu", i);
        cr_expect_float_eq(match_stats_normalised_elo(stats).error, CASES[i].normalised.error, 0.005, "%zu", i);
    }
}

#define TEST_MATCH(...)                                                                                                \
    RUN(&ENROQUE_TUNE, "match", "depth=1", "random", "--game", "connect4", "--checkpoint", scratch_path("state"),      \
        "--json", __VA_ARGS__)

Test(sprt, one_number_is_the_upper_bound_in_logistic_elo) {
    const Outcome outcome = TEST_MATCH("--sprt", "50");
    expect_outcome(outcome, STATUS_OK, "; the SPRT accepts +50 Elo\n");
    expect_contains(outcome.out, " (-2.94, 2.94) [0, 50], pentanomial [");
    expect_contains(outcome.out,
                    "{\"model\": \"logistic\", \"elo0\": 0, \"elo1\": 50, \"alpha\": 0.05, \"beta\": 0.05,");
}

Test(sprt, the_flags_set_both_bounds_both_error_rates_and_the_model) {
    const Outcome outcome =
        TEST_MATCH("--sprt", "[-30, 10]", "--sprt-model", "normalized", "--alpha", "0.01", "--beta", "0.1");
    expect_outcome(outcome, STATUS_OK, "; the SPRT accepts +10 normalised Elo\n");
    expect_contains(outcome.out, " (-2.29, 4.50) [-30, 10], ");
    expect_contains(outcome.out, "\"verdict\": \"H1\", \"finished\": true");
    cr_expect_geq(figure_after(outcome.out, "\"llr\": "), 4.499);
}

Test(sprt, bad_settings_are_named) {
    expect_outcome(TEST_MATCH("--sprt", "0,5,0.05"), STATUS_USAGE, "one Elo or two");
    expect_outcome(TEST_MATCH("--sprt", "5,0"), STATUS_USAGE, "above the lower bound 5");
    expect_outcome(TEST_MATCH("--sprt", "200", "--sprt-model", "normalised"), STATUS_USAGE, "from -100 to 100");
    expect_outcome(TEST_MATCH("--alpha", "0.1"), STATUS_USAGE, "--alpha needs --sprt");
}

enum { SIMULATED_MATCHES = 1000 };

static int draw_outcome(const double chances[PAIR_OUTCOMES], Random *random) {
    double rest = random_unit(random);
    int outcome = 0;
    while (outcome < PAIR_OUTCOMES - 1 && (rest -= chances[outcome]) >= 0) outcome++;
    return outcome;
}

static double rate_of(SprtVerdict wrong, Sprt sprt, const double chances[PAIR_OUTCOMES]) {
    Random random = {1};
    int count = 0;
    for (int match = 0; match < SIMULATED_MATCHES; match++) {
        MatchStats stats = {0};
        SprtVerdict verdict = SPRT_UNDECIDED;
        while ((verdict = sprt_verdict(sprt, &stats)) == SPRT_UNDECIDED) stats.pairs[draw_outcome(chances, &random)]++;
        count += verdict == wrong;
    }
    return (double)count / SIMULATED_MATCHES;
}

// The higher bound is a score of 55%. A rate of 5% is measured to within 1.4%.
Test(sprt, simulated_matches_keep_the_error_rates) {
    const Sprt sprt = {0, 34.86, 0.05, 0.05, ELO_LOGISTIC};
    cr_expect_float_eq(rate_of(SPRT_HIGHER, sprt, (double[]){0.05, 0.25, 0.4, 0.25, 0.05}), 0.05, 0.02);
    cr_expect_float_eq(rate_of(SPRT_LOWER, sprt, (double[]){0.05, 0.15, 0.4, 0.35, 0.05}), 0.05, 0.02);
    // Few pairs differ, and those that do are extreme.
    cr_expect_lt(rate_of(SPRT_LOWER, sprt, (double[]){0, 0, 0.9, 0, 0.1}), 0.07);
    cr_expect_lt(rate_of(SPRT_HIGHER, sprt, (double[]){0.1, 0, 0.7, 0.2, 0}), 0.07);
}
