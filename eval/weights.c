#include "eval/weights.h"

#define PLACE_OF(field) PARAMETER_PLACE(Weights, field)

static const Parameter PARAMETERS[] = {
#define WEIGHT(name, shape, meaning) {#name, meaning, PLACE_OF(linear.name), 2, -WEIGHT_LIMIT, WEIGHT_LIMIT},
#define NONLINEAR(name, shape, min, max, meaning) {#name, meaning, PLACE_OF(nonlinear.name), 1, min, max},
#include "eval/weights.def"
    {"win_even", "the score that wins half its games: middlegame, endgame", PLACE_OF(wdl_model.even), 1, WDL_MODEL_MIN,
     WDL_MODEL_MAX},
    {"win_spread", "the change in score that multiplies the odds by e", PLACE_OF(wdl_model.spread), 1, WDL_MODEL_MIN,
     WDL_MODEL_MAX},
};

const ParameterTable WEIGHT_TABLE = {PARAMETERS, COUNT_OF(PARAMETERS), PARAMETER_VALUES_IN(sizeof(Weights))};
