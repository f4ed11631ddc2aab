#include "tune/match/sprt.h"

#include "base/random.h"
#include "tests/support/support.h"

Test(sprt, it_waits_for_evidence) {
    const Sprt sprt = {0, 10};
    cr_expect_eq(sprt_verdict(sprt, &(MatchStats){0}), SPRT_UNDECIDED);
    cr_expect_eq(sprt_verdict(sprt, &(MatchStats){.pairs = {10, 25, 30, 27, 11}}), SPRT_UNDECIDED);
    cr_expect_eq(sprt_verdict(sprt, &(MatchStats){.pairs = {100, 250, 300, 320, 150}}), SPRT_HIGHER);
    cr_expect_eq(sprt_verdict(sprt, &(MatchStats){.pairs = {150, 320, 300, 250, 100}}), SPRT_LOWER);
}

Test(sprt, the_llr_is_exact_when_pairs_hardly_differ) {
    const Sprt sprt = {0, 5};
    cr_expect_float_eq(sprt_llr(sprt, &(MatchStats){.pairs = {[2] = 60}}), -0.870, 0.001);
    cr_expect_float_eq(sprt_llr(sprt, &(MatchStats){.pairs = {[4] = 20}}), 0.286, 0.001);
    cr_expect_float_eq(sprt_llr(sprt, &(MatchStats){.pairs = {100, 400, 1000, 450, 110}}), 1.416, 0.001);
    cr_expect_eq(sprt_verdict(sprt, &(MatchStats){.pairs = {[2] = 203}}), SPRT_UNDECIDED);
    cr_expect_eq(sprt_verdict(sprt, &(MatchStats){.pairs = {[2] = 204}}), SPRT_LOWER);
    cr_expect_eq(sprt_verdict(sprt, &(MatchStats){.pairs = {[4] = 206}}), SPRT_UNDECIDED);
    cr_expect_eq(sprt_verdict(sprt, &(MatchStats){.pairs = {[4] = 207}}), SPRT_HIGHER);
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
    const Sprt sprt = {0, 34.86};
    cr_expect_float_eq(rate_of(SPRT_HIGHER, sprt, (double[]){0.05, 0.25, 0.4, 0.25, 0.05}), 0.05, 0.02);
    cr_expect_float_eq(rate_of(SPRT_LOWER, sprt, (double[]){0.05, 0.15, 0.4, 0.35, 0.05}), 0.05, 0.02);
    // Few pairs differ, and those that do are extreme.
    cr_expect_lt(rate_of(SPRT_LOWER, sprt, (double[]){0, 0, 0.9, 0, 0.1}), 0.07);
    cr_expect_lt(rate_of(SPRT_HIGHER, sprt, (double[]){0.1, 0, 0.7, 0.2, 0}), 0.07);
}
