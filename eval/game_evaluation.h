// The evaluation of a game, as the generic searches call it.
#pragma once

#include "base/files/parameters.h"
#include "boards/rules.h"
#include "eval/score.h"

enum {
    MAX_GAME_WEIGHTS = 64,
    SCORE_CERTAIN =
        10000, // No appraisal reaches it. With dice it is a win, and scores are linear in the chance of one.
};

typedef struct {
    const ParameterTable *table;
    Text (*default_weights)(void);
    // How well each player stands in an unfinished game. Only the differences matter, and they start as zero.
    void (*evaluate)(const State *state, const void *weights, Score standings[MAX_PLAYERS]);
} GameEvaluation;
