// One piece against another, without pawns.
#include "eval/endgame/rules.h"

enum { MOP_UP_WEIGHT = 10, SEPARATION_WEIGHT = 10 };

// A piece far from its king is lost to a fork, or trapped.
static int separation(const Board *board) { return square_distance(board_king(board, BLACK), only_man(board, BLACK)); }

Score evaluate_against_piece(const Board *board) {
    if (material_lead(board, WHITE) == 0) return SCORE_DRAW;
    if (board->by_type[QUEEN])
        return known_win(board) + MOP_UP_WEIGHT * mop_up(board) + SEPARATION_WEIGHT * separation(board);
    // A rook beats a minor piece only from a few positions, with the king at the edge or the knight cut off.
    return min_int(mop_up(board) / 2 + (board->by_type[KNIGHT] ? separation(board) : 0), SCORE_DRAWISH);
}
