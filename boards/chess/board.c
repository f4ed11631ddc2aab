#include "boards/chess/board.h"

#include <string.h>

void board_clear(Board *board) {
    *board = (Board){.side = WHITE, .illegal_en_passant = NO_SQUARE, .en_passant = NO_SQUARE};
    memset(board->squares, NO_PIECE, sizeof board->squares);
}

bool board_has_pseudo_legal_en_passant(const Board *board, Square target) {
    const Color us = board->side, them = opponent(us);
    return relative_rank(us, target) == RANK_6 && board->squares[target] == NO_PIECE &&
           board->squares[target + pawn_step(us)] == NO_PIECE &&
           board->squares[target - pawn_step(us)] == piece_of(them, PAWN) &&
           pawn_attacks(them, target) & board_pieces(board, us, PAWN);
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

bool board_has_standard_castling(const Board *board) {
    FOR_EACH_SQUARE (rook, board->castling_rooks)
        if ((file_of(rook) != FILE_A && file_of(rook) != FILE_H) ||
            file_of(board_king(board, piece_color(board->squares[rook]))) != FILE_E)
            return false;
    return true;
}

// A minor piece may need the opponent's own pieces in the way.
bool board_can_mate(const Board *board, Color side) {
    const Bitboard ours = board->by_color[side] & ~board->by_type[KING], bishops = board->by_type[BISHOP];
    if (ours & (board->by_type[PAWN] | board_straight_sliders(board))) return true;
    if (ours & board->by_type[KNIGHT])
        return bits_several(ours) || board->by_color[opponent(side)] & ~(board->by_type[KING] | board->by_type[QUEEN]);
    return ours &&
           (board->by_type[PAWN] || board->by_type[KNIGHT] || (bishops & DARK_SQUARES && bishops & ~DARK_SQUARES));
}
