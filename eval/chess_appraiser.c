#include "boards/chess/rules.h"
#include "eval/appraiser.h"
#include "eval/classical.h"

static void appraise(const State *state, const void *weights, Score standings[MAX_PLAYERS]) {
    const Board *board = &chess_of(state)->position.board;
    standings[board->side] = classical_evaluate(weights, board);
}

const Appraiser CHESS_APPRAISER = {&WEIGHT_TABLE, weights_default_text, appraise};
