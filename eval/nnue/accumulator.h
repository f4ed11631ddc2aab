// The NNUE's accumulators along the line being searched, one for each ply and side.
//
// Updates are lazy. An accumulator is worked out from its parent's only when a score is asked for, since many positions
// are left again without one.
#pragma once

#include "eval/nnue/network.h"

// The first layer's sums for one side.
typedef WeightRow Accumulator;

typedef struct {
    const Board *board;
    Move move; // That led here; NO_MOVE for a null move.
    bool is_computed[COLOR_COUNT];
} AccumulatorPly;

typedef struct {
    AccumulatorPly plies[MAX_PLY + 1];
    Accumulator accumulators[MAX_PLY + 1][COLOR_COUNT];
} AccumulatorStack;

// A ply's board must stay in place for as long as that ply is on the line.
static inline void accumulator_stack_set(AccumulatorStack *stack, int ply, Move move, const Board *board) {
    stack->plies[ply] = (AccumulatorPly){.board = board, .move = move};
}

Score nnue_evaluate_ply(const Network *net, AccumulatorStack *stack, int ply);

// For a board on its own.
Score nnue_evaluate(const Network *net, const Board *board);
