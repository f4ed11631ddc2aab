#include "boards/chess/rules.h"
#include "eval/classical.h"
#include "eval/game_evaluation.h"

static void evaluate(const State *state, const void *weights, Score standings[MAX_PLAYERS]) {
    const Board *board = &chess_of(state)->position.board;
    standings[board->side] = classical_evaluate(weights, board);
}

const GameEvaluation CHESS_EVALUATION = {&WEIGHT_TABLE, weights_default_text, .evaluate = evaluate};
