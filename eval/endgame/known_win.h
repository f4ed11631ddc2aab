// Scores for endings that are known to be won. They grow with the progress toward mate.
#pragma once

#include "boards/chess/board.h"
#include "eval/score.h"

enum { SCORE_KNOWN_WIN = 800 }; // The least of them.

// For a lead in material alone. It grows about as fast as the evaluations do.
static inline Score known_win_by(int lead) { return SCORE_KNOWN_WIN + max_int(lead, 0) * 7 / 4; }

// For the side to move.
Score known_win_score(const Board *board, Color winner);

// Whether that side's pieces can force mate on a bare king.
static inline bool has_mating_material(const Board *board, Color color) {
    const Bitboard knights = board_pieces(board, color, KNIGHT), bishops = board_pieces(board, color, BISHOP);
    const bool has_bishop_pair = bishops & DARK_SQUARES && bishops & ~DARK_SQUARES;
    return board_straight_sliders(board) & board->by_color[color] || has_bishop_pair || (bishops && knights) ||
           bits_count(knights) > 2;
}
