#include "eval/endgame/endgame.h"

#include "boards/chess/movegen.h"
#include "boards/chess/see.h"
#include "eval/endgame/drawish.h"
#include "eval/endgame/fortress.h"

// Each leaves a little of the score, so that the search still sees progress.
enum { DRAWISH_DIVISOR = 2, FORTRESS_DIVISOR = 64, EXCESS_DIVISOR = 32 };

static bool is_stalemate(const Board *board) { return !board_checkers(board, board->side) && !movegen_count(board); }

Score endgame_evaluate(const Board *board) {
    // Quiescence search does not see stalemate, and driving a king to the edge leads straight to it.
    if (is_stalemate(board)) return SCORE_DRAW;
    return known_win_score(board, bits_several(board->by_color[WHITE]) ? WHITE : BLACK);
}

// Holds the score near a known win's with this material, so that a capture which leads to one gains under any net.
static Score limited_to_known_win(const Board *board, Score score) {
    const Score limit = known_win_by(abs(material_lead(board, WHITE))), limited = clamp_int(score, -limit, limit);
    return limited + (score - limited) / EXCESS_DIVISOR;
}

static Color favoured_side(const Board *board, Score score) { return score > 0 ? board->side : opponent(board->side); }

Score endgame_adjust(const Board *board, Score score) {
    const Color attacker = favoured_side(board, score);
    // The score must still favour the same side, for `endgame_is_known`.
    if (defender_has_fortress(board, attacker)) return score / FORTRESS_DIVISOR + (score > 0);
    if (ending_is_drawish(board, attacker)) return score / DRAWISH_DIVISOR;
    return has_at_most_one_man(board, opponent(attacker)) ? limited_to_known_win(board, score) : score;
}

bool endgame_is_known(const Board *board, Score score) {
    return endgame_has_rule(board) || defender_has_fortress(board, favoured_side(board, score));
}
