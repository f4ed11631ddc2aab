#include "eval/evaluator.h"

#include "eval/endgame/endgame.h"

Score evaluator_score(Evaluator *evaluator, int ply) {
    const Board *board = evaluator->stack.plies[ply].board;
    if (UNLIKELY(endgame_has_rule(board))) return endgame_evaluate(board);
    const Evaluation evaluation = evaluator->evaluation;
    const Score score = evaluation.net ? nnue_evaluate_ply(evaluation.net, &evaluator->stack, ply)
                                       : classical_evaluate(evaluation.weights, board);
    return UNLIKELY(endgame_is_near(board)) ? endgame_adjust(board, score) : score;
}

ScoreScale evaluation_scale(Evaluation evaluation) {
    return evaluation.net ? nnue_score_scale(evaluation.net)
                          : (ScoreScale){&evaluation.weights->wdl_model, DEFAULT_EVEN_CENTIPAWNS};
}

int evaluation_centipawns(Evaluation evaluation, Score score, const Board *board) {
    return score_to_centipawns(evaluation_scale(evaluation), score, game_phase(board));
}
