// The LLR is exact. The usual normal approximation stops far too soon when nearly all pairs have one outcome.
#include "tune/match/sprt.h"

#include <math.h>

enum { BISECTIONS = 40 };
static const double ERROR_RATE = 0.05;

static double expected_score(double elo) { return 1 / (1 + pow(10, -elo / 400)); }

// The likeliest distribution with a given mean is the observed one with each outcome's share divided by this, for the
// right Lagrange multiplier.
static double divisor(int outcome, double mean, double multiplier) {
    return 1 + multiplier * (pair_score(outcome) - mean);
}

// No divisor may be negative, which bounds the multiplier. It ends at a bound if the mean needs an outcome not yet
// seen.
static double find_multiplier(const MatchStats *stats, double mean) {
    double low = -1 / (1 - mean), high = 1 / mean;
    for (int i = 0; i < BISECTIONS; i++) {
        const double middle = (low + high) / 2;
        double excess = 0;
        for (int outcome = 0; outcome < PAIR_OUTCOMES; outcome++)
            excess += (double)stats->pairs[outcome] * (pair_score(outcome) - mean) / divisor(outcome, mean, middle);
        *(excess > 0 ? &low : &high) = middle;
    }
    return (low + high) / 2;
}

// Relative to the observed distribution's own.
static double log_likelihood(const MatchStats *stats, double elo) {
    const double mean = expected_score(elo), multiplier = find_multiplier(stats, mean);
    double sum = 0;
    for (int outcome = 0; outcome < PAIR_OUTCOMES; outcome++)
        sum -= (double)stats->pairs[outcome] * log(divisor(outcome, mean, multiplier));
    return sum;
}

double sprt_llr(Sprt sprt, const MatchStats *stats) {
    return log_likelihood(stats, sprt.higher) - log_likelihood(stats, sprt.lower);
}

SprtVerdict sprt_verdict(Sprt sprt, const MatchStats *stats) {
    const double llr = sprt_llr(sprt, stats), bound = log((1 - ERROR_RATE) / ERROR_RATE);
    return llr >= bound ? SPRT_HIGHER : llr <= -bound ? SPRT_LOWER : SPRT_UNDECIDED;
}
