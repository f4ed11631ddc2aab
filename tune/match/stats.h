// Pentanomial match statistics. Each opening is played with both colours, and such a game pair is one sample.
#pragma once

#include <stdint.h>

#include "base/formats/json.h"

enum { PAIR_OUTCOMES = 5 };

// The share of the points that an outcome stands for.
static inline double pair_score(int outcome) { return outcome / (PAIR_OUTCOMES - 1.0); }

// For the first player.
typedef struct {
    int64_t pairs[PAIR_OUTCOMES]; // By the half points won in the pair.
    int64_t wins, draws, losses;
} MatchStats;

typedef struct {
    double value;
    double error; // Half of the 95% interval.
} Elo;

// Each game's half points: 0, 1 or 2.
void match_stats_add_pair(MatchStats *stats, int first_game, int second_game);

static inline int64_t match_stats_games(const MatchStats *stats) { return stats->wins + stats->draws + stats->losses; }

// Finite even for a match that one side won outright.
Elo match_stats_elo(const MatchStats *stats);

// As in "+35.1 +/- 20.3 Elo over 500 games (+190 =170 -140)".
void match_stats_write(Buffer *out, const MatchStats *stats);
// Adds the members "games", "elo" and "error" to the open object.
void match_stats_write_json(Json *json, const MatchStats *stats);
