// Evaluates the positions along the line being searched, by the NNUE or by the hand-crafted evaluation (HCE).
#pragma once

#include "boards/chess/threats.h"
#include "eval/classical.h"
#include "eval/nnue/accumulator.h"

// Which evaluation to use. What it points at is read-only, and may be shared by any number of searches.
typedef struct {
    const Weights *weights;
    const Network *net; // NULL for the classical evaluation.
} Evaluation;

typedef struct {
    Evaluation evaluation;
    AccumulatorStack stack;
} Evaluator;

// A ply's board must stay in place for as long as that ply is on the line.
static inline void evaluator_follow(Evaluator *evaluator, int ply, Move move, const Board *board) {
    accumulator_stack_set(&evaluator->stack, ply, move, board);
}

static inline void evaluator_start(Evaluator *evaluator, Evaluation evaluation, const Board *root) {
    evaluator->evaluation = evaluation;
    accumulator_stack_clear(&evaluator->stack);
    evaluator_follow(evaluator, 0, NO_MOVE, root);
}

Score evaluator_score(Evaluator *evaluator, int ply);

// `attacks_against` the side to move, which must not be in check. Scoring the ply has often found them already.
ALWAYS_INLINE Bitboard evaluator_attacks(const Evaluator *evaluator, int ply) {
    const AccumulatorPly *here = &evaluator->stack.plies[ply];
    return here->attacked ? here->attacked : attacks_against(here->board, here->board->side);
}

ScoreScale evaluation_scale(Evaluation evaluation);

// A score of this evaluation in that position, as users see it.
int evaluation_centipawns(Evaluation evaluation, Score score, const Board *board);
