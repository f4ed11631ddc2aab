#include "tune/play/elo.h"

#include <inttypes.h>

#include "base/numbers.h"

// A sliver of a pair is added to every outcome, so that a short or one-sided match has a mean within (0, 1) and some
// spread.
static const double PRIOR_PAIRS = 0.05;
static const double SHOWN_AS_ZERO = 0.05; // Such a figure would keep its minus sign.

// Of the share of points in a pair.
typedef struct {
    double pairs, mean, variance;
} Moments;

void tally_add_pair(Tally *tally, int first_game, int second_game) {
    tally->pairs[first_game + second_game]++;
    tally->wins += (first_game == 2) + (second_game == 2);
    tally->draws += (first_game == 1) + (second_game == 1);
    tally->losses += (first_game == 0) + (second_game == 0);
}

static Moments moments_of(const Tally *tally) {
    double pairs = 0, sum = 0, squares = 0;
    for (int outcome = 0; outcome < PAIR_OUTCOMES; outcome++) {
        const double count = (double)tally->pairs[outcome] + PRIOR_PAIRS, share = pair_score(outcome);
        pairs += count;
        sum += count * share;
        squares += count * share * share;
    }
    return (Moments){pairs, sum / pairs, squares / pairs - sum / pairs * sum / pairs};
}

Elo tally_elo(const Tally *tally) {
    const Moments moments = moments_of(tally);
    const double value = 400 * log10(moments.mean / (1 - moments.mean));
    const double elo_per_share = 400 / (M_LN10 * moments.mean * (1 - moments.mean));
    return (Elo){fabs(value) < SHOWN_AS_ZERO ? 0 : value,
                 NORMAL_95 * sqrt(moments.variance / moments.pairs) * elo_per_share};
}

void tally_write(Buffer *out, const Tally *tally) {
    const Elo elo = tally_elo(tally);
    buffer_print(out, "%+.1f +/- %.1f Elo over %" PRId64 " games (+%" PRId64 " =%" PRId64 " -%" PRId64 ")", elo.value,
                 elo.error, tally_games(tally), tally->wins, tally->draws, tally->losses);
}

void tally_write_json(Buffer *out, const Tally *tally) {
    const Elo elo = tally_elo(tally);
    buffer_print(out, "\"games\": %" PRId64 ", \"elo\": %.1f, \"error\": %.1f", tally_games(tally), elo.value,
                 elo.error);
}
