// The evaluation of a game, as the generic searches call it.
#pragma once

#include "base/files/parameters.h"
#include "boards/rules.h"
#include "eval/score.h"

enum {
    MAX_GAME_WEIGHTS = 64,
    SCORE_PER_POINT = 100,
    SCORE_CERTAIN = 10000, // No evaluation reaches it. With dice it is a win, and scores are linear in its chance.
};

// The score of a game for points that ends with that margin. Any win outranks every evaluation.
static inline Score score_of_margin(int margin) {
    return clamp_evaluation(((margin > 0) - (margin < 0)) * SCORE_CERTAIN + margin * SCORE_PER_POINT);
}

// The margin that a score of such a game proves or estimates.
static inline double margin_of_score(Score score) { return (double)(score % SCORE_CERTAIN) / SCORE_PER_POINT; }

typedef struct {
    const ParameterTable *table;
    Text (*default_weights)(void);
    // How well each player stands in an unfinished game. Only the differences matter, and they start as zero.
    void (*evaluate)(const State *state, const void *weights, Score standings[MAX_PLAYERS]);
    bool has_patterns; // Those of eval/othello/patterns.h take its place, unless the user chooses the weights.
} GameEvaluation;
