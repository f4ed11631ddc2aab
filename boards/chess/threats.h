// What the waiting side does to the mover, which is all that move generation needs in order to be fully legal.
#pragma once

#include "boards/chess/board.h"

typedef struct {
    Bitboard attacked; // Looking through the mover's king, which cannot hide behind itself.
    Bitboard checkers;
    Bitboard pinned;
} Threats;

// `us` is the side to move, apart from the board so that it can be a constant.
ALWAYS_INLINE Threats threats_against(const Board *board, Color us) {
    const Color them = opponent(us);
    const Square king = board_king(board, us);
    const Bitboard enemies = board->by_color[them], blockers = board_occupied(board) ^ square_set(king);
    const Bitboard pawns = enemies & board->by_type[PAWN], knights = enemies & board->by_type[KNIGHT];
    const Bitboard diagonal = enemies & board_diagonal_sliders(board),
                   straight = enemies & board_straight_sliders(board);

    Threats threats = {
        .attacked = pawns_attack(them, pawns) | knights_attack(knights) | king_attacks(board_king(board, them)),
        .checkers = (pawn_attacks(us, king) & pawns) | (knight_attacks(king) & knights),
    };
    FOR_EACH_SQUARE (from, diagonal) threats.attacked |= bishop_attacks(from, blockers);
    FOR_EACH_SQUARE (from, straight) threats.attacked |= rook_attacks(from, blockers);

    FOR_EACH_SQUARE (from, (diagonals_from(king) & diagonal) | (straights_from(king) & straight)) {
        const Bitboard shields = squares_between(king, from) & blockers;
        threats.checkers |= shields ? 0 : square_set(from);
        threats.pinned |= bits_several(shields) ? 0 : shields & board->by_color[us];
    }
    return threats;
}

// By piece type, the squares from which the mover would attack the enemy king.
typedef struct {
    Bitboard from[PIECE_TYPE_COUNT];
} CheckingSquares;

static inline CheckingSquares checking_squares(const Board *board) {
    const Color them = opponent(board->side);
    const Square king = board_king(board, them);
    const Bitboard diagonals = bishop_attacks(king, board_occupied(board));
    const Bitboard straights = rook_attacks(king, board_occupied(board));
    return (CheckingSquares){
        {pawn_attacks(them, king), knight_attacks(king), diagonals, straights, diagonals | straights, 0}};
}

static inline Threats threats_find(const Board *board) { return threats_against(board, board->side); }
