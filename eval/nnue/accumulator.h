// The NNUE's accumulators along the line being searched, one for each ply and side.
//
// Updates are lazy. An accumulator is worked out from its parent's only when a score is asked for, since many positions
// are left again without one.
#pragma once

#include "eval/nnue/kernels.h"

typedef struct {
    const Board *board;
    Move move; // That led here; NO_MOVE for a null move.
    bool is_computed[COLOR_COUNT];
    Bitboard attacked; // By the side that is not to move, if scoring the board has shown that. Otherwise it is empty.
} AccumulatorPly;

// The last accumulator that was refreshed in one perspective, and its pieces.
typedef struct {
    Bitboard by_type[PIECE_TYPE_COUNT], by_color[COLOR_COUNT];
    Accumulator accumulator;
} RefreshEntry;

// The refresh cache (Finny tables), by side, mirroring and king bucket. A refresh applies only what has changed since.
typedef struct {
    bool is_filled[COLOR_COUNT][2][NNUE_MAX_KING_BUCKETS];
    RefreshEntry entries[COLOR_COUNT][2][NNUE_MAX_KING_BUCKETS];
} RefreshCache;

typedef struct {
    AccumulatorPly plies[MAX_PLY + 1];
    RefreshCache cache;
    Accumulator accumulators[MAX_PLY + 1][COLOR_COUNT];
    // Those of the last position that was scored at each ply. That need not be on the present line, so they are right
    // as a base whatever was skipped, and cheapest when they are the parent's.
    HandcraftedSums handcrafted[MAX_PLY + 1];
    ThreatSums threats[MAX_PLY + 1];
    bool has_sums[MAX_PLY + 1];
} AccumulatorStack;

// It must come before the first ply is set, and whenever the net changes.
static inline void accumulator_stack_clear(AccumulatorStack *stack) {
    memset(stack->cache.is_filled, 0, sizeof stack->cache.is_filled);
    memset(stack->has_sums, 0, sizeof stack->has_sums);
}

// A ply's board must stay in place for as long as that ply is on the line.
static inline void accumulator_stack_set(AccumulatorStack *stack, int ply, Move move, const Board *board) {
    stack->plies[ply] = (AccumulatorPly){.board = board, .move = move};
}

Score nnue_evaluate_ply(const Network *net, AccumulatorStack *stack, int ply);

// For a board on its own.
Score nnue_evaluate(const Network *net, const Board *board);
