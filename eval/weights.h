// The classical evaluation's weights, all derived from weights.def.
#pragma once

#include "eval/wdl_model.h"

typedef struct {
    ParameterValue middlegame, endgame;
} Weight;

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments make up declarations.
typedef struct {
#define WEIGHT(name, shape, meaning) Weight name shape;
#define NONLINEAR(name, shape, min, max, meaning)
#include "eval/weights.def"
#undef WEIGHT
#undef NONLINEAR
} LinearWeights;

typedef struct {
#define WEIGHT(name, shape, meaning)
#define NONLINEAR(name, shape, min, max, meaning) ParameterValue name shape;
#include "eval/weights.def"
#undef WEIGHT
#undef NONLINEAR
} NonlinearWeights;
// NOLINTEND(bugprone-macro-parentheses)

enum { TERM_COUNT = sizeof(LinearWeights) / sizeof(Weight), WEIGHT_LIMIT = 10000 };

typedef struct {
    union {
        LinearWeights linear;
        Weight terms[TERM_COUNT]; // The same, by number.
    };
    NonlinearWeights nonlinear;
    WdlModel wdl_model;
} Weights;

extern const ParameterTable WEIGHT_TABLE;

static inline bool weight_is_linear(const Parameter *parameter) { return parameter->first < 2 * TERM_COUNT; }

// The WDL model only says what scores mean.
static inline bool weight_affects_play(const Parameter *parameter) {
    return (size_t)parameter->first * sizeof(ParameterValue) < offsetof(Weights, wdl_model);
}

// The text of default.weights.
Text weights_default_text(void);
