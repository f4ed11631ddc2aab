// The win-draw-loss (WDL) model. The chance of a win is a logistic curve of the score, and the chance of a
// loss is its mirror image.
#pragma once

#include "base/files/parameters.h"
#include "eval/phase.h"
#include "eval/score.h"

enum { WDL_MODEL_MIN = 10, WDL_MODEL_MAX = 2000 };

// Each has a value for the full middlegame and one for the bare endgame, between which the phase blends.
typedef struct {
    ParameterValue even[2];   // The score that wins half of its games.
    ParameterValue spread[2]; // The change in score that multiplies the odds by e.
} WdlModel;

double win_chance(const WdlModel *model, Score score, int phase);

// How scores are shown: the one that wins half of its games shows as `even_centipawns`.
typedef struct {
    const WdlModel *model;
    int even_centipawns;
} ScoreScale;

enum { DEFAULT_EVEN_CENTIPAWNS = 100, MAX_EVEN_CENTIPAWNS = 400 };

// The score as users see it. It must not be a mate.
int score_to_centipawns(ScoreScale scale, Score score, int phase);
Score score_from_centipawns(ScoreScale scale, int centipawns, int phase);
