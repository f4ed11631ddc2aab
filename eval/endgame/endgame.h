// What both evaluations are told about endings: a rule for a bare king, and limits on their own scores.
#pragma once

#include "eval/endgame/known_win.h"

// Whether a bare king faces mating material.
static inline bool endgame_has_rule(const Board *board) {
    const Color stronger = bits_several(board->by_color[WHITE]) ? WHITE : BLACK;
    return !bits_several(board->by_color[opponent(stronger)]) && has_mating_material(board, stronger);
}

// For the side to move, on a board that has a rule. Like any static evaluation, it leaves captures to the search.
Score endgame_evaluate(const Board *board);

// A side with only one man beside its king may soon be bare.
static inline bool has_at_most_one_man(const Board *board, Color color) {
    return bits_count(board->by_color[color]) <= 2;
}

// Whether so little is left that any of this can matter.
static inline bool endgame_is_near(const Board *board) {
    return bits_count(board_non_pawns(board, WHITE) | board_non_pawns(board, BLACK)) <= 2 ||
           has_at_most_one_man(board, WHITE) || has_at_most_one_man(board, BLACK);
}

// Lowers an evaluation's score, for the side to move, where the ending is known to be worth less.
Score endgame_adjust(const Board *board, Score score);

// Whether that score, of `endgame_evaluate` or `endgame_adjust`, rests on knowledge and not on an evaluation's guess.
bool endgame_is_known(const Board *board, Score score);
