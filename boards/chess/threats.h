// The checks, pins and attacked squares that the side to move faces. Legal move generation needs nothing more.
#pragma once

#include "boards/chess/board.h"

typedef struct {
    Bitboard attacked; // Sliders see through the king of the side to move, which cannot hide behind itself.
    Bitboard checkers;
    Bitboard pinned;
} Threats;

// In these, `us` is the side to move. It is passed separately so that it can be a constant.

ALWAYS_INLINE Bitboard attacks_against(const Board *board, Color us) {
    const Color them = opponent(us);
    const Bitboard enemies = board->by_color[them], blockers = board_occupied(board) ^ board_pieces(board, us, KING);
    Bitboard attacked = pawns_attack(them, enemies & board->by_type[PAWN]) |
                        knights_attack(enemies & board->by_type[KNIGHT]) | king_attacks(board_king(board, them));
    FOR_EACH_SQUARE (from, enemies & board_diagonal_sliders(board)) attacked |= bishop_attacks(from, blockers);
    FOR_EACH_SQUARE (from, enemies & board_straight_sliders(board)) attacked |= rook_attacks(from, blockers);
    return attacked;
}

// Leaves `attacked` empty.
ALWAYS_INLINE Threats checks_and_pins(const Board *board, Color us) {
    const Square king = board_king(board, us);
    const Bitboard enemies = board->by_color[opponent(us)];
    const Bitboard leapers =
        (pawn_attacks(us, king) & board->by_type[PAWN]) | (knight_attacks(king) & board->by_type[KNIGHT]);
    const Bitboard sliders =
        (diagonals_from(king) & board_diagonal_sliders(board)) | (straights_from(king) & board_straight_sliders(board));

    Threats threats = {.checkers = leapers & enemies};
    FOR_EACH_SQUARE (from, sliders & enemies) {
        const Bitboard shields = squares_between(king, from) & board_occupied(board);
        threats.checkers |= shields ? 0 : square_set(from);
        threats.pinned |= bits_several(shields) ? 0 : shields & board->by_color[us];
    }
    return threats;
}

static inline Threats threats_find(const Board *board) {
    Threats threats = checks_and_pins(board, board->side);
    threats.attacked = attacks_against(board, board->side);
    return threats;
}

// By piece type, the squares on which a piece of the side to move is attacked by one of less value.
typedef struct {
    Bitboard on[PIECE_TYPE_COUNT];
} LesserAttacks;

static inline LesserAttacks lesser_attacks(const Board *board) {
    const Color them = opponent(board->side);
    const Bitboard by_pawns = pawns_attack(them, board_pieces(board, them, PAWN));
    Bitboard by_minors = knights_attack(board_pieces(board, them, KNIGHT)), by_rooks = 0;
    FOR_EACH_SQUARE (from, board_pieces(board, them, BISHOP)) by_minors |= bishop_attacks(from, board_occupied(board));
    FOR_EACH_SQUARE (from, board_pieces(board, them, ROOK)) by_rooks |= rook_attacks(from, board_occupied(board));
    return (LesserAttacks){{[KNIGHT] = by_pawns,
                            [BISHOP] = by_pawns,
                            [ROOK] = by_pawns | by_minors,
                            [QUEEN] = by_pawns | by_minors | by_rooks}};
}

// By piece type, the squares from which the side to move would give check.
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
