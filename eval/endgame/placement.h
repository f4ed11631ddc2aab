// A placement is where all the men of a small ending stand, but for Black's king. So a bitboard of that king's squares
// is a set of up to 64 positions, and one operation on it treats them all.
#pragma once

#include "boards/chess/board.h"

typedef struct {
    Piece piece; // NO_PIECE if it is absent.
    uint8_t square;
} Man;

enum { FIRST_MAN, SECOND_MAN, WHITE_KING, PLACED_MEN };

typedef struct {
    Man men[PLACED_MEN];
} Placement;

static inline bool man_belongs_to(Man man, Color color) {
    return man.piece != NO_PIECE && piece_color(man.piece) == color;
}

static inline bool man_is_pawn(Man man) { return piece_type(man.piece) == PAWN; }

static inline Bitboard man_attacks(Man man, Bitboard occupied) {
    return man_is_pawn(man) ? pawn_attacks(piece_color(man.piece), man.square)
                            : piece_attacks(piece_type(man.piece), man.square, occupied);
}

static inline Bitboard placement_occupied(const Placement *placement) {
    Bitboard occupied = 0;
    for (const Man *man = placement->men; man < placement->men + PLACED_MEN; man++)
        if (man->piece != NO_PIECE) occupied |= square_set(man->square);
    return occupied;
}

// The squares of Black's king that make a legal position: the side that is not to move is not in check.
static inline Bitboard placement_legal_squares(const Placement *placement, Color side) {
    const Square king = placement->men[WHITE_KING].square;
    const Bitboard occupied = placement_occupied(placement);
    Bitboard legal = ~(occupied | king_attacks(king));
    for (const Man *man = placement->men; man < placement->men + WHITE_KING; man++) {
        if (!man_belongs_to(*man, side)) continue;
        const Bitboard attacks = man_attacks(*man, occupied);
        if (side == WHITE)
            legal &= ~attacks;
        else if (set_has(attacks, king))
            legal &= squares_between(man->square, king);
    }
    return legal;
}

// A man that stood on `to` is captured.
static inline Placement placement_after(Placement placement, int mover, Square to) {
    for (Man *man = placement.men; man < placement.men + WHITE_KING; man++)
        if (man->square == to) man->piece = NO_PIECE;
    placement.men[mover].square = (uint8_t)to;
    return placement;
}

// Puts the lesser piece first: a pawn before any other, and an absent man last.
static inline Placement placement_sorted(Placement placement) {
    const Man *men = placement.men;
    if (men[FIRST_MAN].piece <= men[SECOND_MAN].piece) return placement;
    return (Placement){{men[SECOND_MAN], men[FIRST_MAN], men[WHITE_KING]}};
}

// The board as seen by `white`, whose men become White's.
static inline Placement placement_of(const Board *board, Color white) {
    const Man king = {piece_of(WHITE, KING), (uint8_t)relative_square(white, board_king(board, white))};
    Placement placement = {{{.piece = NO_PIECE}, {.piece = NO_PIECE}, king}};
    Man *man = placement.men;
    FOR_EACH_SQUARE (square, board_occupied(board) & ~board->by_type[KING])
        *man++ = (Man){(Piece)(board->squares[square] ^ white), (uint8_t)relative_square(white, square)};
    return placement_sorted(placement);
}

static inline Board placement_board(const Placement *placement, Square black_king, Color side) {
    Board board;
    board_clear(&board);
    board.side = side;
    board_put(&board, piece_of(BLACK, KING), black_king);
    for (const Man *man = placement->men; man < placement->men + PLACED_MEN; man++)
        if (man->piece != NO_PIECE) board_put(&board, man->piece, man->square);
    return board;
}
