// How much of the middlegame is left, by the pieces on the board.
#pragma once

#include "boards/chess/board.h"

enum { FULL_PHASE = 24 };

static inline int game_phase(const Board *board) {
    const int minors = bits_count(board->by_type[KNIGHT] | board->by_type[BISHOP]);
    return min_int(minors + 2 * bits_count(board->by_type[ROOK]) + 4 * bits_count(board->by_type[QUEEN]), FULL_PHASE);
}
