// The generalised SPRT of Michel Van den Bergh's "Comments on normalized Elo". The LLR is exact: the usual normal
// approximation stops far too soon when nearly all pairs have one outcome.
#include "tune/match/sprt.h"

enum { BISECTIONS = 40, MAX_REFINEMENTS = 100 };
static const double SETTLED_CHANGE = 1e-9;

// The count of an outcome not yet seen, which a hypothesis may need. Fishtest and fastchess take the same.
static const double UNSEEN_PAIRS = 1e-3;

typedef struct {
    double of[PAIR_OUTCOMES];
} ByOutcome;

// The likeliest chances under which `deviation` has a mean of 0. They are the observed shares, each divided by
// 1 + multiplier * deviation. No divisor may be negative, which bounds the Lagrange multiplier.
static ByOutcome likeliest_chances(const ByOutcome *counts, const ByOutcome *deviation) {
    double pairs = 0, least = 0, greatest = 0;
    for (int i = 0; i < PAIR_OUTCOMES; i++) {
        pairs += counts->of[i];
        least = fmin(least, deviation->of[i]);
        greatest = fmax(greatest, deviation->of[i]);
    }
    double low = -1 / greatest, high = -1 / least;
    for (int step = 0; step < BISECTIONS; step++) {
        const double middle = (low + high) / 2;
        double mean = 0;
        for (int i = 0; i < PAIR_OUTCOMES; i++)
            mean += counts->of[i] * deviation->of[i] / (1 + middle * deviation->of[i]);
        *(mean > 0 ? &low : &high) = middle;
    }
    ByOutcome chances;
    for (int i = 0; i < PAIR_OUTCOMES; i++)
        chances.of[i] = counts->of[i] / pairs / (1 + (low + high) / 2 * deviation->of[i]);
    return chances;
}

static ByOutcome logistic_chances(const ByOutcome *counts, double elo) {
    const double expected_score = 1 / (1 + pow(10, -elo / 400));
    ByOutcome deviation;
    for (int i = 0; i < PAIR_OUTCOMES; i++) deviation.of[i] = pair_score(i) - expected_score;
    return likeliest_chances(counts, &deviation);
}

// A normalised Elo fixes the lead in standard deviations. That condition is not linear in the chances, so it is
// linearised about the last ones until they settle.
static ByOutcome normalised_chances(const ByOutcome *counts, double elo) {
    const double lead = elo / NORMALISED_ELO_PER_DEVIATION;
    ByOutcome chances;
    for (int i = 0; i < PAIR_OUTCOMES; i++) chances.of[i] = 1.0 / PAIR_OUTCOMES;
    double change = 1;
    for (int step = 0; step < MAX_REFINEMENTS && change > SETTLED_CHANGE; step++) {
        const PairMoments moments = pair_moments(chances.of);
        ByOutcome deviation;
        for (int i = 0; i < PAIR_OUTCOMES; i++) {
            const double square = pow(pair_score(i) - moments.mean, 2);
            deviation.of[i] = pair_score(i) - 0.5 - lead * (moments.variance + square) / (2 * sqrt(moments.variance));
        }
        const ByOutcome next = likeliest_chances(counts, &deviation);
        change = 0;
        for (int i = 0; i < PAIR_OUTCOMES; i++) change += fabs(next.of[i] - chances.of[i]);
        chances = next;
    }
    return chances;
}

static ByOutcome chances_at(EloModel model, const ByOutcome *counts, double elo) {
    return model == ELO_NORMALISED ? normalised_chances(counts, elo) : logistic_chances(counts, elo);
}

double sprt_llr(Sprt sprt, const MatchStats *stats) {
    ByOutcome counts;
    for (int i = 0; i < PAIR_OUTCOMES; i++) counts.of[i] = fmax((double)stats->pairs[i], UNSEEN_PAIRS);
    const ByOutcome h0 = chances_at(sprt.model, &counts, sprt.lower), h1 = chances_at(sprt.model, &counts, sprt.higher);
    double llr = 0;
    for (int i = 0; i < PAIR_OUTCOMES; i++) llr += counts.of[i] * log(h1.of[i] / h0.of[i]);
    return llr;
}

SprtVerdict sprt_verdict(Sprt sprt, const MatchStats *stats) {
    const double llr = sprt_llr(sprt, stats);
    return llr >= sprt_upper_llr(sprt) ? SPRT_HIGHER : llr <= sprt_lower_llr(sprt) ? SPRT_LOWER : SPRT_UNDECIDED;
}
