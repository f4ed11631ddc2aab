// A win scores 22 less the winner's stones at the end.
#include "boards/connect4/board.h"
#include "search/solver/hooks.h"

enum { MIN_STORED_EMPTIES = 8, REACH = 24 };

static int empty_squares(const State *state) { return C4_SQUARES - connect4_of(state)->stone_count; }

static bool identify(const State *state, uint64_t identity[2]) {
    const Connect4 *board = connect4_of(state);
    const uint64_t own = connect4_identity(board);
    uint64_t mirrored = 0;
    for (int column = 0; column < C4_COLUMNS; column++)
        mirrored = mirrored << C4_STRIDE | (own >> column * C4_STRIDE & ((1 << C4_STRIDE) - 1));
    identity[0] = own < mirrored ? own : mirrored;
    identity[1] = 0;
    return empty_squares(state) >= MIN_STORED_EMPTIES;
}

// The score of a win on that ply from here, counting from 1, by the side to move or its opponent. Beyond the full board
// it is a draw.
static Score win_on_ply(const Connect4 *board, int ply) {
    return max_int(C4_SQUARES + 2 - board->stone_count - ply, 0) / 2;
}

static uint64_t safe_moves(const Connect4 *board) {
    const uint64_t threats = connect4_threats(connect4_opponent(board), board->taken);
    const uint64_t playable = connect4_playable(board), forced = playable & threats;
    return bits_several(forced) ? 0 : (forced ? forced : playable) & ~(threats >> 1);
}

// Claimeven: if every column has an even number of squares left, the opponent can answer each move on top of it. That
// gives the side to move only the odd rows, and if those make no four, it cannot win.
static Score limit_by_following(const Connect4 *board, Score most) {
    const uint64_t own = board->own | (C4_ODD_ROWS & ~board->taken);
    if (connect4_playable(board) & ~C4_ODD_ROWS || connect4_has_four(own)) return most;
    return min_int(most, connect4_has_four(C4_BOARD & ~own) ? -1 : 0);
}

static void bound_position(const State *state, Score target, NodeBounds *bounds) {
    const Connect4 *board = connect4_of(state);
    const uint64_t safe = safe_moves(board);
    if (connect4_has_four(connect4_opponent(board))) {
        bounds->least = bounds->most = -win_on_ply(board, 0);
    } else if (connect4_playable(board) & connect4_threats(board->own, board->taken)) {
        bounds->least = bounds->most = win_on_ply(board, 1);
    } else if (!safe) {
        bounds->least = bounds->most = -win_on_ply(board, 2);
    } else {
        bounds->least = -win_on_ply(board, 4);
        bounds->most = limit_by_following(board, win_on_ply(board, 3));
    }
    if (bounds_cut(bounds, target)) return;
    for (int i = 0; i < C4_COLUMNS; i++) {
        const uint64_t stone = safe & connect4_column(C4_MIDDLE_FIRST[i]);
        if (stone)
            node_bounds_add(bounds, (Move)(C4_MIDDLE_FIRST[i] + 1),
                            bits_count(connect4_threats(board->own | stone, board->taken | stone)));
    }
}

// The inverse of `win_on_ply`. The side to move wins on odd plies.
static Score search_score(const State *state, Score value) {
    const int latest = empty_squares(state) + 2 - 2 * abs(value);
    return value > 0 ? mate_in((latest - 1) | 1) : value < 0 ? mated_in(latest & ~1) : SCORE_DRAW;
}

const SolverHooks CONNECT4_HOOKS = {identify, bound_position, search_score, empty_squares, REACH};
