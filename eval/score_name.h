// A score as people read it.
#pragma once

#include "eval/score.h"

typedef struct {
    char text[16];
} ScoreName;

// As in "+0.35" or "#-4".
ScoreName score_name(Score score);
