// Declares a game's weights: `OwnWeights`, and OWN_TABLE to describe it. Define WEIGHTS_PREFIX and WEIGHTS_FILE first.
//
// That file has a line WEIGHT(name, shape, min, max, meaning) for each. Tuning steps by a share of the range.
#pragma once

#include "eval/game_evaluation.h"

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments make up declarations.
typedef struct {
#define WEIGHT(name, shape, min, max, meaning) ParameterValue name shape;
#include WEIGHTS_FILE
#undef WEIGHT
} OwnWeights;
// NOLINTEND(bugprone-macro-parentheses)

static const Parameter OWN_PARAMETERS[] = {
#define WEIGHT(name, shape, min, max, meaning)                                                                         \
    {WEIGHTS_PREFIX #name, meaning, PARAMETER_PLACE(OwnWeights, name), 1, min, max},
#include WEIGHTS_FILE
#undef WEIGHT
};

static const ParameterTable OWN_TABLE = {OWN_PARAMETERS, COUNT_OF(OWN_PARAMETERS),
                                         PARAMETER_VALUES_IN(sizeof(OwnWeights))};
_Static_assert(PARAMETER_VALUES_IN(sizeof(OwnWeights)) <= MAX_GAME_WEIGHTS, "Tunables must hold them");
