// Match statistics. Games come in pairs, an opening played from both sides, and the pairs are what is independent.
#pragma once

#include <stdint.h>

#include "base/buffer.h"

enum { PAIR_OUTCOMES = 5 };

// The share of the points that an outcome stands for.
static inline double pair_score(int outcome) { return outcome / (PAIR_OUTCOMES - 1.0); }

// For the first player.
typedef struct {
    int64_t pairs[PAIR_OUTCOMES]; // By the half points won in the pair.
    int64_t wins, draws, losses;
} Tally;

typedef struct {
    double value;
    double error; // Half of the 95% interval.
} Elo;

// Each game's half points: 0, 1 or 2.
void tally_add_pair(Tally *tally, int first_game, int second_game);

static inline int64_t tally_games(const Tally *tally) { return tally->wins + tally->draws + tally->losses; }

// Finite even for a match that one side won outright.
Elo tally_elo(const Tally *tally);

// As in "+35.1 +/- 20.3 Elo over 500 games (+190 =170 -140)".
void tally_write(Buffer *out, const Tally *tally);
// The members "games", "elo" and "error", without braces.
void tally_write_json(Buffer *out, const Tally *tally);
