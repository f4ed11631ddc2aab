// Evaluates the positions along a search's current line.
//
// For the net it keeps each ply's neurons, and works them out from the ply before only when a score is asked for:
// many positions are left again without one.
#pragma once

#include "eval/classical.h"
#include "eval/nnue/network.h"

// Which evaluation to use. What it points at is read-only, and may be shared by any number of searches.
typedef struct {
    const Weights *weights;
    const Network *net; // NULL for the classical evaluation.
} Evaluation;

typedef struct {
    const Board *board;
    Move move; // That led here; NO_MOVE for a pass.
    bool known[COLOR_COUNT];
} EvaluatorPly;

typedef struct {
    Evaluation evaluation;
    EvaluatorPly plies[MAX_PLY + 1];
    WeightRow neurons[MAX_PLY + 1][COLOR_COUNT];
} Evaluator;

// A ply's board must stay in place for as long as that ply is on the line.
static inline void evaluator_follow(Evaluator *evaluator, int ply, Move move, const Board *board) {
    evaluator->plies[ply] = (EvaluatorPly){.board = board, .move = move};
}

static inline void evaluator_start(Evaluator *evaluator, Evaluation evaluation, const Board *root) {
    evaluator->evaluation = evaluation;
    evaluator_follow(evaluator, 0, NO_MOVE, root);
}

Score evaluator_score(Evaluator *evaluator, int ply);

// The net's score for a board on its own.
Score nnue_evaluate(const Network *net, const Board *board);

const WdlModel *evaluation_wdl_model(Evaluation evaluation);

// A score of this evaluation in that position, as users see it.
int evaluation_centipawns(Evaluation evaluation, Score score, const Board *board);
