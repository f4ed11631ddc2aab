// Evaluates the positions along a search's current line.
#pragma once

#include "eval/classical.h"

// Which evaluation to use. What it points at is read-only, and may be shared by any number of searches.
typedef struct {
    const Weights *weights;
} Evaluation;

typedef struct {
    Evaluation evaluation;
} Evaluator;

static inline void evaluator_start(Evaluator *evaluator, Evaluation evaluation) { evaluator->evaluation = evaluation; }

static inline Score evaluator_score(Evaluator *evaluator, const Board *board) {
    return classical_evaluate(evaluator->evaluation.weights, board);
}
