// Endgame knowledge: rules that replace both evaluations when at most four men are left, or a king is bare.
#pragma once

#include "boards/chess/board.h"
#include "eval/score.h"

enum {
    SCORE_DRAWISH = 24,    // Where a rule claims no win, its score is at most this. The search finds the rest.
    SCORE_KNOWN_WIN = 800, // Where it claims one, its score is at least this.
};

static inline bool endgame_has_rule(const Board *board) {
    // Beside the kings, one side has nothing or both have one man.
    return (bits_count(board->by_color[WHITE]) - 1) * (bits_count(board->by_color[BLACK]) - 1) <= 1;
}

// For the side to move, on a board that has a rule. Like any static evaluation, it leaves captures to the search.
Score endgame_evaluate(const Board *board);

// Whether one capture could leave a king bare.
static inline bool endgame_rule_is_near(const Board *board) {
    return min_int(bits_count(board->by_color[WHITE]), bits_count(board->by_color[BLACK])) == 2;
}

// Holds an evaluation's score near that of a known win with this material. Then taking the last man, which brings the
// rule in, gains under any net.
Score endgame_limit_score(const Board *board, Score score);
