#define WEIGHTS_PREFIX "connect4_"
#define WEIGHTS_FILE "eval/connect4/weights.def"
#include "boards/connect4/board.h"
#include "eval/declare_weights.h"

static int count_open_pairs(uint64_t stones, uint64_t empty) {
    int count = 0;
    for (size_t i = C4_FIRST_NON_VERTICAL; i < COUNT_OF(C4_DIRECTIONS); i++) {
        uint64_t open = C4_BOARD, odd = 0, several = 0;
        for (int shift = 0; shift < 4 * C4_DIRECTIONS[i]; shift += C4_DIRECTIONS[i]) {
            open &= (stones | empty) >> shift;
            several |= odd & stones >> shift;
            odd ^= stones >> shift;
        }
        count += bits_count(open & several & ~odd);
    }
    return count;
}

static Score standing_of(const OwnWeights *weights, int player, uint64_t stones, uint64_t taken) {
    // Zugzwang: once only forced moves are left, the first player gets the odd rows and the second the even ones.
    const uint64_t threats = connect4_threats(stones, taken), timely = player ? ~C4_ODD_ROWS : C4_ODD_ROWS;
    Score score = weights->open_pair * count_open_pairs(stones, C4_BOARD & ~taken) +
                  weights->timely_threat[player] * bits_count(threats & timely) +
                  weights->other_threat[player] * bits_count(threats & ~timely) +
                  weights->stacked_threats * bits_count(threats & threats << 1) +
                  weights->undercut_threat * bits_count(threats & connect4_threats(stones ^ taken, taken) << 1);
    for (int column = 0; column < C4_COLUMNS; column++)
        score +=
            weights->column[min_int(column, C4_COLUMNS - 1 - column)] * bits_count(stones & connect4_column(column));
    return score;
}

static void evaluate(const State *state, const void *weights, Score standings[MAX_PLAYERS]) {
    const Connect4 *board = connect4_of(state);
    const int to_move = board->stone_count % 2;
    const uint64_t playable = connect4_playable(board);
    if (playable & connect4_threats(board->own, board->taken)) {
        standings[to_move] = SCORE_CERTAIN;
    } else if (bits_several(playable & connect4_threats(connect4_opponent(board), board->taken))) {
        standings[1 - to_move] = SCORE_CERTAIN;
    } else {
        standings[to_move] = standing_of(weights, to_move, board->own, board->taken);
        standings[1 - to_move] = standing_of(weights, 1 - to_move, connect4_opponent(board), board->taken);
    }
}

Text connect4_default_weights(void);
const GameEvaluation CONNECT4_EVALUATION = {&OWN_TABLE, connect4_default_weights, .evaluate = evaluate};
