// Pentanomial match statistics. Each opening is played with both colours, and such a game pair is one sample.
#pragma once

#include "base/formats/json.h"
#include "base/numbers.h"
#include "tune/match/termination.h"

enum { PAIR_OUTCOMES = 5 };

// The normalised Elo of a lead of one standard deviation of a pair's score.
static const double NORMALISED_ELO_PER_DEVIATION = 800 / M_LN10 / M_SQRT2;

// The share of the points that an outcome stands for.
static inline double pair_score(int outcome) { return outcome / (PAIR_OUTCOMES - 1.0); }

// Of a game pair's score, from 0 to 1.
typedef struct {
    double pairs, mean, variance;
} PairMoments;

PairMoments pair_moments(const double counts[PAIR_OUTCOMES]);

typedef struct {
    int half_points; // The first player's: 0, 1 or 2.
    Termination termination;
} GameResult;

// For the first player.
typedef struct {
    int64_t pairs[PAIR_OUTCOMES]; // By the half points won in the pair.
    int64_t wins, draws, losses;
    int64_t forfeits[2][FORFEIT_CAUSES]; // Those of the losses, and then of the wins, that were forfeits.
} MatchStats;

typedef struct {
    double value;
    double error; // Half of the 95% interval.
} Elo;

void match_stats_add_pair(MatchStats *stats, const GameResult games[2]);

static inline int64_t match_stats_games(const MatchStats *stats) { return stats->wins + stats->draws + stats->losses; }
int64_t match_stats_forfeits(const MatchStats *stats);

// Finite even for a match that one side won outright.
Elo match_stats_elo(const MatchStats *stats);

// The lead as measured against its own noise, so that it does not depend on the draw rate. It is NAN while all pairs
// have one outcome.
Elo match_stats_normalised_elo(const MatchStats *stats);

// As in "+35.1 +/- 20.3 Elo over 500 games (+190 =170 -140)", with the forfeits if there were any.
void match_stats_write(Buffer *out, const MatchStats *stats);
// As in "[4, 28, 38, 25, 5]".
void match_stats_write_pentanomial(Buffer *out, const MatchStats *stats);
// Adds the counts and both kinds of Elo to the open object.
void match_stats_write_json(Json *json, const MatchStats *stats);
