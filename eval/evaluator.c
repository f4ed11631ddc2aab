#include "eval/evaluator.h"

#include "eval/endgame/endgame.h"

Score evaluator_score(Evaluator *evaluator, int ply) {
    const Board *board = evaluator->stack.plies[ply].board;
    if (UNLIKELY(endgame_has_rule(board))) return endgame_evaluate(board);
    const Evaluation evaluation = evaluator->evaluation;
    return evaluation.net ? nnue_evaluate_ply(evaluation.net, &evaluator->stack, ply)
                          : classical_evaluate(evaluation.weights, board);
}

const WdlModel *evaluation_wdl_model(Evaluation evaluation) {
    return evaluation.net ? &evaluation.net->wdl_model : &evaluation.weights->wdl_model;
}

int evaluation_centipawns(Evaluation evaluation, Score score, const Board *board) {
    return wdl_model_centipawns(evaluation_wdl_model(evaluation), score, game_phase(board));
}
