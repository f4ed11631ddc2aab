#include "eval/evaluator.h"

#include "eval/nnue/kernels.h"

static int orientation_of(const Board *board, Color side) { return nnue_orientation(side, board_king(board, side)); }

static void sum_features(const Network *net, const Board *board, Color side, WeightRow *neurons) {
    const int orientation = orientation_of(board, side);
    const WeightRow *rows[1 + SQUARE_COUNT];
    int count = 0;
    rows[count++] = &net->biases;
    FOR_EACH_SQUARE (square, board_occupied(board))
        rows[count++] = &net->features[nnue_feature(side, orientation, board->squares[square], square)];
    neurons_sum(neurons, rows, count);
}

static Score output_score(const Network *net, const Board *board, const WeightRow neurons[COLOR_COUNT]) {
    const int output = nnue_output_bucket(bits_count(board_occupied(board)));
    const int64_t sum =
        nnue_output_layer(&neurons[board->side], &neurons[opponent(board->side)], net->output_weights[output]);
    return clamp_evaluation((int)((sum + net->output_biases[output]) / (OUTPUT_ONE / NNUE_SCALE)));
}

Score nnue_evaluate(const Network *net, const Board *board) {
    WeightRow neurons[COLOR_COUNT];
    for (Color side = WHITE; side <= BLACK; side++) sum_features(net, board, side, &neurons[side]);
    return output_score(net, board, neurons);
}

// A king that crosses the middle mirrors every feature. Castling is too rare to deserve a kernel of its own.
static inline bool follows_from_parent(const Evaluator *evaluator, int ply, Color side) {
    const EvaluatorPly *here = &evaluator->plies[ply];
    return ply > 0 && move_kind(here->move) != MOVE_CASTLING &&
           orientation_of(here->board, side) == orientation_of(here[-1].board, side);
}

static inline void update_from_parent(Evaluator *evaluator, int ply, Color side) {
    const EvaluatorPly *here = &evaluator->plies[ply];
    const WeightRow *parent = &evaluator->neurons[ply - 1][side];
    if (here->move == NO_MOVE) {
        evaluator->neurons[ply][side] = *parent;
        return;
    }
    const Board *before = here[-1].board;
    const WeightRow *features = evaluator->evaluation.net->features;
    const int orientation = orientation_of(before, side);
    const Square from = move_from(here->move), to = move_to(here->move);
    const Square taken = move_kind(here->move) == MOVE_EN_PASSANT ? to - pawn_step(before->side) : to;
    // An empty square's feature is past the last, which picks the row of zeros without a branch.
    const int captured = min_int(nnue_feature(side, orientation, before->squares[taken], taken), NNUE_INPUTS);
    neurons_update(&evaluator->neurons[ply][side], parent,
                   &features[nnue_feature(side, orientation, here->board->squares[to], to)],
                   &features[nnue_feature(side, orientation, before->squares[from], from)], &features[captured]);
}

ALWAYS_INLINE void catch_up(Evaluator *evaluator, int ply, Color side) {
    EvaluatorPly *plies = evaluator->plies;
    int base = ply;
    while (!plies[base].known[side] && follows_from_parent(evaluator, base, side)) base--;
    if (!plies[base].known[side])
        sum_features(evaluator->evaluation.net, plies[base].board, side, &evaluator->neurons[base][side]);
    plies[base].known[side] = true;
    while (base++ < ply) {
        update_from_parent(evaluator, base, side);
        plies[base].known[side] = true;
    }
}

Score evaluator_score(Evaluator *evaluator, int ply) {
    const Board *board = evaluator->plies[ply].board;
    if (!evaluator->evaluation.net) return classical_evaluate(evaluator->evaluation.weights, board);
    catch_up(evaluator, ply, WHITE);
    catch_up(evaluator, ply, BLACK);
    return output_score(evaluator->evaluation.net, board, evaluator->neurons[ply]);
}

const WdlModel *evaluation_wdl_model(Evaluation evaluation) {
    return evaluation.net ? &evaluation.net->wdl_model : &evaluation.weights->wdl_model;
}

int evaluation_centipawns(Evaluation evaluation, Score score, const Board *board) {
    return wdl_model_centipawns(evaluation_wdl_model(evaluation), score, game_phase(board));
}
