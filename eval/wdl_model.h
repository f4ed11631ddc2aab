// The win-draw-loss (WDL) model. The chance of a win is a logistic curve of the score, and the chance of a
// loss is its mirror image.
#pragma once

#include "base/parameters.h"
#include "eval/phase.h"
#include "eval/score.h"

enum { WDL_MODEL_MIN = 10, WDL_MODEL_MAX = 2000 };

// Each has a value for the full middlegame and one for the bare endgame, between which the phase blends.
typedef struct {
    ParameterValue even[2];   // The score that wins half of its games.
    ParameterValue spread[2]; // The change in score that multiplies the odds by e.
} WdlModel;

double win_chance(const WdlModel *model, Score score, int phase);

// The score as users see it, on which 100 is an even chance of winning. It must not be a mate.
int wdl_model_centipawns(const WdlModel *model, Score score, int phase);
Score wdl_model_score(const WdlModel *model, int centipawns, int phase);
