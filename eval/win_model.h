// What an evaluation's scores mean in games. The chance of a win is a logistic curve of the score, and the chance of a
// loss is its mirror image.
#pragma once

#include "base/parameters.h"
#include "eval/phase.h"
#include "eval/score.h"

enum { WIN_MODEL_MIN = 10, WIN_MODEL_MAX = 2000 };

// Each has a value for the full middlegame and one for the bare endgame, between which the phase blends.
typedef struct {
    ParameterValue even[2];   // The score that wins half of its games.
    ParameterValue spread[2]; // The change in score that multiplies the odds by e.
} WinModel;

double win_chance(const WinModel *model, Score score, int phase);

// The score as users see it, on which 100 is an even chance of winning. It must not be a mate.
int win_model_centipawns(const WinModel *model, Score score, int phase);
Score win_model_score(const WinModel *model, int centipawns, int phase);
