// Whether pieces can be taken with gain. Each square must hold a piece.
#pragma once

#include "boards/chess/see.h"

enum { KING_WORTH = 10000 };

static inline int worth_on(const Board *board, Square square) {
    const PieceType type = piece_type(board->squares[square]);
    return type == KING ? KING_WORTH : see_value(type);
}

static inline Bitboard enemies_on(const Board *board, Square square) {
    return board_attackers(board, square, board_occupied(board)) &
           board->by_color[opponent(piece_color(board->squares[square]))];
}

static inline Bitboard sliders_of(const Board *board) {
    return board_diagonal_sliders(board) | board_straight_sliders(board);
}

// A defender may stand behind an enemy slider, which would leave its line by capturing.
static inline bool is_loose(const Board *board, Square square) {
    const Bitboard blockers = board_occupied(board) & ~(enemies_on(board, square) & sliders_of(board));
    return !(board_attackers(board, square, blockers) & board->by_color[piece_color(board->squares[square])]);
}

static inline bool is_en_prise(const Board *board, Square square) {
    FOR_EACH_SQUARE (enemy, enemies_on(board, square))
        if (is_loose(board, square) || worth_on(board, enemy) < worth_on(board, square)) return true;
    return false;
}
