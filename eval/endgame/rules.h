// What the endgame rules share. Each takes a board on which White is the stronger side, and scores it for White.
#pragma once

#include "boards/chess/see.h"
#include "eval/endgame/endgame.h"

// Black has only a king.
Score evaluate_bare_king(const Board *board);

// Each side has one man beside its king, and Black's is a pawn.
Score evaluate_against_pawn(const Board *board);

// Each side has one piece beside its king.
Score evaluate_against_piece(const Board *board);

// White's material less Black's.
static inline int material_lead(const Board *board) {
    int lead = 0;
    for (PieceType type = PAWN; type < KING; type++)
        lead += see_value(type) *
                (bits_count(board_pieces(board, WHITE, type)) - bits_count(board_pieces(board, BLACK, type)));
    return lead;
}

// It grows with the lead about as fast as the evaluations do.
static inline Score known_win_by(int lead) { return SCORE_KNOWN_WIN + lead * 7 / 4; }
static inline Score known_win(const Board *board) { return known_win_by(material_lead(board)); }

// The square of a side's only man beside its king.
static inline Square only_man(const Board *board, Color color) {
    return bits_lowest(board->by_color[color] & ~board->by_type[KING]);
}

static inline Square promotion_square(Color color, Square pawn) {
    return relative_square(color, square_at(file_of(pawn), RANK_8));
}

// From 6 for neighbours to 0 for squares on opposite edges.
static inline int closeness(Square a, Square b) { return 7 - square_distance(a, b); }

// The centre Manhattan distance: from 0 in the centre to 6 in a corner.
static inline int centre_distance(Square square) {
    return abs(2 * file_of(square) - 7) / 2 + abs(2 * rank_of(square) - 7) / 2;
}

// Mop-up evaluation: it grows as Black's king is driven to the edge and White's comes near.
static inline int mop_up(const Board *board) {
    const Square king = board_king(board, BLACK);
    return 3 * centre_distance(king) + 2 * closeness(king, board_king(board, WHITE));
}
