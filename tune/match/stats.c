#include "tune/match/stats.h"

#include <inttypes.h>

// A small fraction of a pair is added to every outcome, so that a short or one-sided match has a mean within (0, 1) and
// some spread.
static const double PRIOR_PAIRS = 0.05;
static const double SHOWN_AS_ZERO = 0.05; // Such a figure would keep its minus sign.

PairMoments pair_moments(const double counts[PAIR_OUTCOMES]) {
    double pairs = 0, sum = 0, squares = 0;
    for (int outcome = 0; outcome < PAIR_OUTCOMES; outcome++) {
        const double count = counts[outcome], share = pair_score(outcome);
        pairs += count;
        sum += count * share;
        squares += count * share * share;
    }
    return (PairMoments){pairs, sum / pairs, squares / pairs - sum / pairs * sum / pairs};
}

void match_stats_add_pair(MatchStats *stats, const GameResult games[2]) {
    stats->pairs[games[0].half_points + games[1].half_points]++;
    for (const GameResult *game = games; game < games + 2; game++) {
        const bool is_won = game->half_points == 2, is_lost = game->half_points == 0;
        ++*(is_won ? &stats->wins : is_lost ? &stats->losses : &stats->draws);
        const int cause = (int)game->termination - FIRST_FORFEIT;
        if (cause >= 0 && cause < FORFEIT_CAUSES && (is_won || is_lost)) stats->forfeits[is_won][cause]++;
    }
}

int64_t match_stats_forfeits(const MatchStats *stats) {
    int64_t total = 0;
    for (int cause = 0; cause < FORFEIT_CAUSES; cause++) total += stats->forfeits[0][cause] + stats->forfeits[1][cause];
    return total;
}

static PairMoments moments_of(const MatchStats *stats, double prior_pairs) {
    double counts[PAIR_OUTCOMES];
    for (int outcome = 0; outcome < PAIR_OUTCOMES; outcome++)
        counts[outcome] = (double)stats->pairs[outcome] + prior_pairs;
    return pair_moments(counts);
}

Elo match_stats_elo(const MatchStats *stats) {
    const PairMoments moments = moments_of(stats, PRIOR_PAIRS);
    const double value = 400 * log10(moments.mean / (1 - moments.mean));
    // Wilson's score interval, which is symmetric in log odds. The normal one is too wide for a one-sided match.
    const double normal_error =
        NORMAL_95 * sqrt(moments.variance / moments.pairs) / (moments.mean * (1 - moments.mean));
    return (Elo){fabs(value) < SHOWN_AS_ZERO ? 0 : value, 400 / M_LN10 * 2 * asinh(normal_error / 2)};
}

Elo match_stats_normalised_elo(const MatchStats *stats) {
    int outcomes_seen = 0;
    for (int outcome = 0; outcome < PAIR_OUTCOMES; outcome++) outcomes_seen += stats->pairs[outcome] > 0;
    if (outcomes_seen < 2) return (Elo){NAN, NAN};
    const PairMoments moments = moments_of(stats, 0);
    return (Elo){NORMALISED_ELO_PER_DEVIATION * (moments.mean - 0.5) / sqrt(moments.variance),
                 NORMALISED_ELO_PER_DEVIATION * NORMAL_95 / sqrt(moments.pairs)};
}

void match_stats_write(Buffer *out, const MatchStats *stats) {
    const Elo elo = match_stats_elo(stats);
    buffer_print(out, "%+.1f +/- %.1f Elo over %" PRId64 " games (+%" PRId64 " =%" PRId64 " -%" PRId64, elo.value,
                 elo.error, match_stats_games(stats), stats->wins, stats->draws, stats->losses);
    if (match_stats_forfeits(stats)) buffer_print(out, ", %" PRId64 " forfeited", match_stats_forfeits(stats));
    buffer_print(out, ")");
}

void match_stats_write_pentanomial(Buffer *out, const MatchStats *stats) {
    for (int outcome = 0; outcome < PAIR_OUTCOMES; outcome++)
        buffer_print(out, "%s%" PRId64, outcome ? ", " : "[", stats->pairs[outcome]);
    buffer_print(out, "]");
}

static void write_forfeits_json(Json *json, const char *key, const int64_t counts[FORFEIT_CAUSES]) {
    static const char *const CAUSES[FORFEIT_CAUSES] = {"time", "illegal_move", "crash", "stall"};
    json_open_object(json, key);
    for (int cause = 0; cause < FORFEIT_CAUSES; cause++) json_integer(json, CAUSES[cause], counts[cause]);
    json_close_object(json);
}

void match_stats_write_json(Json *json, const MatchStats *stats) {
    const Elo elo = match_stats_games(stats) ? match_stats_elo(stats) : (Elo){NAN, NAN};
    const Elo normalised = match_stats_normalised_elo(stats);
    json_integer(json, "games", match_stats_games(stats));
    json_fixed(json, "elo", elo.value, 1);
    json_fixed(json, "error", elo.error, 1);
    json_fixed(json, "normalised_elo", normalised.value, 2);
    json_fixed(json, "normalised_error", normalised.error, 2);
    json_integer(json, "wins", stats->wins);
    json_integer(json, "draws", stats->draws);
    json_integer(json, "losses", stats->losses);
    json_open_array(json, "pentanomial");
    for (int outcome = 0; outcome < PAIR_OUTCOMES; outcome++) json_integer(json, NULL, stats->pairs[outcome]);
    json_close_array(json);
    json_integer(json, "forfeits", match_stats_forfeits(stats));
    write_forfeits_json(json, "forfeits_a", stats->forfeits[0]);
    write_forfeits_json(json, "forfeits_b", stats->forfeits[1]);
}
