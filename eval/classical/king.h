// The king's pawn cover, and the attack on the enemy king.
#pragma once

#include "eval/classical/eval_info.h"

enum { DANGER_LIMIT = 2000, DANGER_DIVISOR = 1024 };

// The rank of the rearmost of the pawns, from our side; 0 if there is none.
ALWAYS_INLINE int rearmost_rank(Color us, Bitboard pawns) {
    return pawns ? relative_rank(us, us == WHITE ? bits_lowest(pawns) : bits_highest(pawns)) : 0;
}

ALWAYS_INLINE void score_shelter(EvalSide side) {
    const Square king = board_king(side.board, side.us);
    const Bitboard not_behind = ~span_forward(side.them, rank_set(rank_of(king)));
    const int centre = clamp_int(file_of(king), FILE_B, FILE_G);

    for (int file = centre - 1; file <= centre + 1; file++) {
        const int from_edge = min_int(file, FILE_H - file);
        const int shield = rearmost_rank(side.us, our(side, PAWN) & not_behind & file_set(file));
        const int storm = rearmost_rank(side.us, their(side, PAWN) & not_behind & file_set(file));
        const bool blocked = shield > 0 && storm == shield + 1;
        add_term(side, &side.weights->king_shelter[from_edge][shield], 1);
        add_term(side, blocked ? &side.weights->king_storm_blocked[storm] : &side.weights->king_storm[from_edge][storm],
                 1);
    }
}

// Returns whether one of the checks is safe.
ALWAYS_INLINE bool score_checks(EvalSide side, PieceType type, Bitboard checking_squares, Bitboard safe) {
    const Bitboard checks = checking_squares & side.ours->by_type[type] & ~side.board->by_color[side.us];
    add_term(side, &side.weights->safe_check[type - KNIGHT], (checks & safe) != 0);
    add_term(side, &side.weights->unsafe_check[type - KNIGHT], (checks & ~safe) != 0);
    return (checks & safe) != 0;
}

// Attackers count for more together than apart, so their danger is summed and then squared.
ALWAYS_INLINE void score_danger(EvalSide side, int safe_checks, int weak_squares) {
    const NonlinearWeights *nonlinear = &side.terms->weights->nonlinear;
    const int danger = side.ours->danger + safe_checks * nonlinear->danger_safe_check +
                       weak_squares * nonlinear->danger_weak_square - nonlinear->danger_threshold -
                       (our(side, QUEEN) ? 0 : nonlinear->danger_no_queen);
    const int counted = clamp_int(danger, 0, DANGER_LIMIT), value = counted * counted / DANGER_DIVISOR;
    side.terms->middlegame += side.us == WHITE ? value : -value;
    if (side.terms->trace) side.terms->trace->king_attack[side.us] = value;
}

ALWAYS_INLINE void score_king_attack(EvalSide side) {
    const AttackInfo *ours = side.ours, *theirs = side.theirs;
    const Square king = board_king(side.board, side.them);
    const Bitboard weak = ours->all & ~theirs->twice & (~theirs->all | theirs->by_type[KING] | theirs->by_type[QUEEN]);
    const Bitboard safe = ~theirs->all | (weak & ours->twice);
    const Bitboard diagonals = bishop_attacks(king, board_occupied(side.board));
    const Bitboard straights = rook_attacks(king, board_occupied(side.board));

    const int safe_checks = score_checks(side, KNIGHT, knight_attacks(king), safe) +
                            score_checks(side, BISHOP, diagonals, safe) + score_checks(side, ROOK, straights, safe) +
                            score_checks(side, QUEEN, diagonals | straights, safe);
    const int weak_squares = bits_count(weak & theirs->king_zone);
    add_term(side, &side.weights->king_weak_square, weak_squares);
    score_danger(side, safe_checks, weak_squares);
}
