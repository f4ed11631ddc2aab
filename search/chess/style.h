// A playing style: a few terms on top of either evaluation, which are all zero by default.
#pragma once

#include "boards/chess/board.h"
#include "eval/score.h"
#include "search/parameters.h"

// Some terms are tastes of the side that searches, which its opponent is not taken to share.
typedef struct {
    bool is_neutral;
    Color side;
    int root_phase;
} Style;

Style style_of(const SearchParameters *parameters, const Board *root);

// The attacks of a side's knights, bishops, rooks and queens on the enemy king and the squares round it.
int king_zone_attacks(const Board *board, Color attacker);

// Both scores are for the side to move.
Score style_apply(const Style *style, const SearchParameters *parameters, const Board *board, Score evaluation);
