#include "eval/nnue/accumulator.h"

#include "eval/nnue/kernels.h"

static int orientation_of(const Board *board, Color side) { return nnue_orientation(side, board_king(board, side)); }

static void accumulator_refresh(const Network *net, const Board *board, Color side, Accumulator *accumulator) {
    const int orientation = orientation_of(board, side);
    const WeightRow *rows[1 + SQUARE_COUNT];
    int count = 0;
    rows[count++] = &net->biases;
    FOR_EACH_SQUARE (square, board_occupied(board))
        rows[count++] = &net->features[nnue_feature(side, orientation, board->squares[square], square)];
    accumulator_sum(accumulator, rows, count);
}

// A king that crosses the middle mirrors every feature. Castling is too rare to deserve a kernel of its own.
static inline bool follows_from_parent(const AccumulatorStack *stack, int ply, Color side) {
    const AccumulatorPly *here = &stack->plies[ply];
    return ply > 0 && move_kind(here->move) != MOVE_CASTLING &&
           orientation_of(here->board, side) == orientation_of(here[-1].board, side);
}

static inline void update_from_parent(const Network *net, AccumulatorStack *stack, int ply, Color side) {
    const AccumulatorPly *here = &stack->plies[ply];
    const Accumulator *parent = &stack->accumulators[ply - 1][side];
    if (here->move == NO_MOVE) {
        stack->accumulators[ply][side] = *parent;
        return;
    }
    const Board *before = here[-1].board;
    const WeightRow *features = net->features;
    const int orientation = orientation_of(before, side);
    const Square from = move_from(here->move), to = move_to(here->move);
    const Square taken = move_kind(here->move) == MOVE_EN_PASSANT ? to - pawn_step(before->side) : to;
    // An empty square's feature is past the last, which picks the row of zeros without a branch.
    const int captured = min_int(nnue_feature(side, orientation, before->squares[taken], taken), NNUE_INPUTS);
    accumulator_update(&stack->accumulators[ply][side], parent,
                       &features[nnue_feature(side, orientation, here->board->squares[to], to)],
                       &features[nnue_feature(side, orientation, before->squares[from], from)], &features[captured]);
}

ALWAYS_INLINE void accumulator_update_lazily(const Network *net, AccumulatorStack *stack, int ply, Color side) {
    AccumulatorPly *plies = stack->plies;
    int base = ply;
    while (!plies[base].is_computed[side] && follows_from_parent(stack, base, side)) base--;
    if (!plies[base].is_computed[side])
        accumulator_refresh(net, plies[base].board, side, &stack->accumulators[base][side]);
    plies[base].is_computed[side] = true;
    while (base++ < ply) {
        update_from_parent(net, stack, base, side);
        plies[base].is_computed[side] = true;
    }
}

static Score output_score(const Network *net, const Board *board, const Accumulator accumulators[COLOR_COUNT]) {
    const int bucket = nnue_output_bucket(bits_count(board_occupied(board)));
    const int64_t sum = nnue_output_layer(&accumulators[board->side], &accumulators[opponent(board->side)],
                                          net->output_weights[bucket]);
    return clamp_evaluation((int)((sum + net->output_biases[bucket]) / (OUTPUT_ONE / NNUE_SCALE)));
}

Score nnue_evaluate_ply(const Network *net, AccumulatorStack *stack, int ply) {
    accumulator_update_lazily(net, stack, ply, WHITE);
    accumulator_update_lazily(net, stack, ply, BLACK);
    return output_score(net, stack->plies[ply].board, stack->accumulators[ply]);
}

Score nnue_evaluate(const Network *net, const Board *board) {
    Accumulator accumulators[COLOR_COUNT];
    for (Color side = WHITE; side <= BLACK; side++) accumulator_refresh(net, board, side, &accumulators[side]);
    return output_score(net, board, accumulators);
}
