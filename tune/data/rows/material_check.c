#include "tune/data/rows/material_check.h"

#include <inttypes.h>

#include "boards/chess/see.h"

// One position may be a sacrifice.
enum { MIN_TELLING_POSITIONS = 2 };

int material_balance(const Board *board) {
    int balance = 0;
    for (PieceType type = PAWN; type < KING; type++)
        balance += see_value(type) *
                   (bits_count(board_pieces(board, WHITE, type)) - bits_count(board_pieces(board, BLACK, type)));
    return balance;
}

void material_check_add(MaterialCheck *check, Color side, int balance, int label_for_white) {
    if (!balance || !label_for_white) return;
    ((balance > 0) == (label_for_white > 0) ? check->agreeing : check->disagreeing)[side]++;
}

// By a ratio of three to two.
static bool outnumbers(int64_t many, int64_t few) { return many >= MIN_TELLING_POSITIONS && 2 * many > 3 * few; }

bool material_check_confirms(const MaterialCheck *check) {
    return outnumbers(check->agreeing[BLACK], check->disagreeing[BLACK]) &&
           check->agreeing[WHITE] >= check->disagreeing[WHITE];
}

bool material_check_passes(const MaterialCheck *check, const char *label, PointOfView view, Error *problem) {
    const int64_t against = check->disagreeing[BLACK], all = against + check->agreeing[BLACK];
    if (!outnumbers(against, check->agreeing[BLACK])) return true;
    if (outnumbers(check->disagreeing[WHITE], check->agreeing[WHITE]))
        return FAIL(problem,
                    "the %ss favour the side with less material on both sides' moves: they may be Black's, "
                    "or from the wrong column",
                    label);
    return FAIL(problem,
                "the %ss seem to be %s: on Black's moves, %" PRId64 " of %" PRId64
                " favour the side with less material; if they are, give --%s-view %s",
                label, view == VIEW_SIDE_TO_MOVE ? "White's" : "the mover's", against, all, label,
                view == VIEW_SIDE_TO_MOVE ? "white" : "mover");
}
