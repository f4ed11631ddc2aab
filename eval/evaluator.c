#include "eval/evaluator.h"

Score evaluator_score(Evaluator *evaluator, int ply) {
    const Evaluation evaluation = evaluator->evaluation;
    return evaluation.net ? nnue_evaluate_ply(evaluation.net, &evaluator->stack, ply)
                          : classical_evaluate(evaluation.weights, evaluator->stack.plies[ply].board);
}

const WdlModel *evaluation_wdl_model(Evaluation evaluation) {
    return evaluation.net ? &evaluation.net->wdl_model : &evaluation.weights->wdl_model;
}

int evaluation_centipawns(Evaluation evaluation, Score score, const Board *board) {
    return wdl_model_centipawns(evaluation_wdl_model(evaluation), score, game_phase(board));
}
