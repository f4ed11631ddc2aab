#include "tune/match/stats.h"

#include <inttypes.h>

#include "base/numbers.h"

// A small fraction of a pair is added to every outcome, so that a short or one-sided match has a mean within (0, 1) and
// some spread.
static const double PRIOR_PAIRS = 0.05;
static const double SHOWN_AS_ZERO = 0.05; // Such a figure would keep its minus sign.

// Of a game pair's score, from 0 to 1.
typedef struct {
    double pairs, mean, variance;
} Moments;

void match_stats_add_pair(MatchStats *stats, int first_game, int second_game) {
    stats->pairs[first_game + second_game]++;
    stats->wins += (first_game == 2) + (second_game == 2);
    stats->draws += (first_game == 1) + (second_game == 1);
    stats->losses += (first_game == 0) + (second_game == 0);
}

static Moments moments_of(const MatchStats *stats) {
    double pairs = 0, sum = 0, squares = 0;
    for (int outcome = 0; outcome < PAIR_OUTCOMES; outcome++) {
        const double count = (double)stats->pairs[outcome] + PRIOR_PAIRS, share = pair_score(outcome);
        pairs += count;
        sum += count * share;
        squares += count * share * share;
    }
    return (Moments){pairs, sum / pairs, squares / pairs - sum / pairs * sum / pairs};
}

Elo match_stats_elo(const MatchStats *stats) {
    const Moments moments = moments_of(stats);
    const double value = 400 * log10(moments.mean / (1 - moments.mean));
    // Wilson's score interval, which is symmetric in log odds. The normal one is too wide for a one-sided match.
    const double normal_error =
        NORMAL_95 * sqrt(moments.variance / moments.pairs) / (moments.mean * (1 - moments.mean));
    return (Elo){fabs(value) < SHOWN_AS_ZERO ? 0 : value, 400 / M_LN10 * 2 * asinh(normal_error / 2)};
}

void match_stats_write(Buffer *out, const MatchStats *stats) {
    const Elo elo = match_stats_elo(stats);
    buffer_print(out, "%+.1f +/- %.1f Elo over %" PRId64 " games (+%" PRId64 " =%" PRId64 " -%" PRId64 ")", elo.value,
                 elo.error, match_stats_games(stats), stats->wins, stats->draws, stats->losses);
}

void match_stats_write_json(Json *json, const MatchStats *stats) {
    const Elo elo = match_stats_elo(stats);
    json_integer(json, "games", match_stats_games(stats));
    json_fixed(json, "elo", elo.value, 1);
    json_fixed(json, "error", elo.error, 1);
}
