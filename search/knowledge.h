// All that is tuned or trained, and so all that sets one player apart from another.
#pragma once

#include "eval/evaluator.h"
#include "search/parameters.h"

typedef struct {
    Weights weights;
    SearchParameters parameters;
} Knowledge;

// The built-in values.
bool knowledge_init(Knowledge *knowledge, Error *error);

// Takes the built-in weights and parameters, and over them those of the file, if there is a path. A failure changes
// nothing. `has_weights` tells whether the file held any weight of the evaluation.
bool knowledge_load_weights(Knowledge *knowledge, const char *path, bool *has_weights, Error *error);

Evaluation knowledge_evaluation(const Knowledge *knowledge);
