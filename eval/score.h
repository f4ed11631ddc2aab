// Scores, for the side to move. A pawn is worth roughly 100.
#pragma once

#include <stdbool.h>
#include <stdlib.h>

#include "base/numbers.h"

typedef int Score;

enum { MAX_PLY = 240 };

enum {
    SCORE_DRAW = 0,
    SCORE_EVALUATION_LIMIT = 20000, // No static evaluation is beyond it.
    SCORE_PROVEN_WIN = 30000,       // By a tablebase. Less one for each ply to the probe.
    SCORE_SLOWEST_WIN = SCORE_PROVEN_WIN - MAX_PLY,
    SCORE_MATE = 32000, // Less one for each ply to the mate.
    SCORE_SLOWEST_MATE = SCORE_MATE - MAX_PLY,
    SCORE_INFINITE = 32001,
    SCORE_NONE = 32002,
};

static inline Score mate_in(int plies) { return SCORE_MATE - plies; }
static inline Score mated_in(int plies) { return plies - SCORE_MATE; }
static inline bool score_wins(Score score) { return score >= SCORE_SLOWEST_WIN; }
static inline bool score_loses(Score score) { return score <= -SCORE_SLOWEST_WIN; }
static inline bool score_is_decided(Score score) { return abs(score) >= SCORE_SLOWEST_WIN; }
static inline bool score_is_mate(Score score) { return abs(score) >= SCORE_SLOWEST_MATE; }
static inline int plies_to_mate(Score score) { return SCORE_MATE - abs(score); }

// The winner's moves, with the score's sign. The score may be for either side, whoever is to move.
static inline int moves_to_mate(Score score) {
    const int moves = (plies_to_mate(score) + 1) / 2;
    return score > 0 ? moves : -moves;
}

static inline Score clamp_evaluation(int value) {
    return clamp_int(value, -SCORE_EVALUATION_LIMIT, SCORE_EVALUATION_LIMIT);
}
