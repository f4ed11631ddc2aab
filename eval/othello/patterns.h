// Othello's pattern evaluation, as in Buro's Logistello. Each arrangement of discs on an edge, a corner, a row or a
// diagonal has a weight for each stage of the game. The weights sum to the final disc difference.
#pragma once

#include "boards/discs/board.h"
#include "eval/score.h"

enum {
    PATTERN_STAGES = 6,
    PATTERN_FEATURES = 43,          // That one position has.
    PATTERN_STAGE_WEIGHTS = 108411, // One for each possible feature.
    PATTERN_WEIGHTS = PATTERN_STAGES * PATTERN_STAGE_WEIGHTS,
    PATTERN_UNITS_PER_DISC = 8,
};

typedef struct {
    const int8_t *weights; // Stage after stage.
    uint64_t fingerprint;
} OthelloPatterns;

// A position as the side to move sees it.
typedef struct {
    Discs own, others;
} DiscPair;

static inline DiscPair disc_pair_of(const DiscBoard *board) {
    return (DiscPair){discs_own(board), discs_others(board)};
}

// The mirror image in the diagonal from a1 to h8.
DiscPair disc_pair_transposed(DiscPair discs);

int patterns_stage(DiscPair discs);

// The places of the position's weights within a stage.
void patterns_find_features(DiscPair discs, int32_t features[PATTERN_FEATURES]);

// For the side to move.
Score patterns_evaluate(const OthelloPatterns *patterns, const DiscBoard *board);
