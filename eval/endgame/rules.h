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

// It grows with the lead about as fast as the evaluations do.
static inline Score known_win_by(int lead) { return SCORE_KNOWN_WIN + lead * 7 / 4; }
static inline Score known_win(const Board *board) { return known_win_by(material_lead(board, WHITE)); }

// The square of a side's only man beside its king.
static inline Square only_man(const Board *board, Color color) {
    return bits_lowest(board->by_color[color] & ~board->by_type[KING]);
}

static inline Square promotion_square(Color color, Square pawn) {
    return relative_square(color, square_at(file_of(pawn), RANK_8));
}

// From 6 for neighbours to 0 for squares on opposite edges.
static inline int closeness(Square a, Square b) { return 7 - square_distance(a, b); }

// Mop-up evaluation: it grows as Black's king is driven to the edge and White's comes near.
static inline int mop_up(const Board *board) {
    const Square king = board_king(board, BLACK);
    return 3 * centre_distance(king) + 2 * closeness(king, board_king(board, WHITE));
}
