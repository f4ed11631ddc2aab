#include "boards/chess/board.h"

#include <string.h>

void board_clear(Board *board) {
    *board = (Board){.side = WHITE, .en_passant = NO_SQUARE};
    memset(board->squares, NO_PIECE, sizeof board->squares);
}

Bitboard board_en_passant_capturers(const Board *board, Square target) {
    const Color us = board->side, them = opponent(us);
    const Bitboard victim = square_set(target - pawn_step(us));
    Bitboard capturers = 0;
    // Two pawns leave their squares at once, which no pin describes, so try the capture.
    FOR_EACH_SQUARE (from, pawn_attacks(them, target) & board_pieces(board, us, PAWN)) {
        const Bitboard occupied = board_occupied(board) ^ square_set(from) ^ square_set(target) ^ victim;
        if (!(board_attackers(board, board_king(board, us), occupied) & board->by_color[them] & ~victim))
            capturers |= square_set(from);
    }
    return capturers;
}
