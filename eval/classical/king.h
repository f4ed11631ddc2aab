// The king's pawn cover, and the attack on the enemy king.
#pragma once

#include "eval/classical/terms.h"

enum { DANGER_LIMIT = 2000, DANGER_DIVISOR = 1024 };

// The rank of the rearmost of the pawns, from our side; 0 if there is none.
ALWAYS_INLINE int rearmost_rank(Color us, Bitboard pawns) {
    return pawns ? relative_rank(us, us == WHITE ? bits_lowest(pawns) : bits_highest(pawns)) : 0;
}

ALWAYS_INLINE void score_shelter(View view) {
    const Square king = board_king(view.board, view.us);
    const Bitboard not_behind = ~span_forward(view.them, rank_set(rank_of(king)));
    const int centre = clamp_int(file_of(king), FILE_B, FILE_G);

    for (int file = centre - 1; file <= centre + 1; file++) {
        const int from_edge = min_int(file, FILE_H - file);
        const int shield = rearmost_rank(view.us, our(view, PAWN) & not_behind & file_set(file));
        const int storm = rearmost_rank(view.us, their(view, PAWN) & not_behind & file_set(file));
        const bool blocked = shield > 0 && storm == shield + 1;
        add_term(view, &view.weights->king_shelter[from_edge][shield], 1);
        add_term(view, blocked ? &view.weights->king_storm_blocked[storm] : &view.weights->king_storm[from_edge][storm],
                 1);
    }
}

// Returns whether one of the checks is safe.
ALWAYS_INLINE bool score_checks(View view, PieceType type, Bitboard checking_squares, Bitboard safe) {
    const Bitboard checks = checking_squares & view.ours->by_type[type] & ~view.board->by_color[view.us];
    add_term(view, &view.weights->safe_check[type - KNIGHT], (checks & safe) != 0);
    add_term(view, &view.weights->unsafe_check[type - KNIGHT], (checks & ~safe) != 0);
    return (checks & safe) != 0;
}

// Attackers count for more together than apart, so their danger is summed and then squared.
ALWAYS_INLINE void score_danger(View view, int safe_checks, int weak_squares) {
    const ShapingWeights *shaping = &view.terms->weights->shaping;
    const int danger = view.ours->danger + safe_checks * shaping->danger_safe_check +
                       weak_squares * shaping->danger_weak_square - shaping->danger_threshold -
                       (our(view, QUEEN) ? 0 : shaping->danger_no_queen);
    const int counted = clamp_int(danger, 0, DANGER_LIMIT), value = counted * counted / DANGER_DIVISOR;
    view.terms->middlegame += view.us == WHITE ? value : -value;
    if (view.terms->trace) view.terms->trace->king_attack[view.us] = value;
}

ALWAYS_INLINE void score_king_attack(View view) {
    const Reach *ours = view.ours, *theirs = view.theirs;
    const Square king = board_king(view.board, view.them);
    const Bitboard weak = ours->all & ~theirs->twice & (~theirs->all | theirs->by_type[KING] | theirs->by_type[QUEEN]);
    const Bitboard safe = ~theirs->all | (weak & ours->twice);
    const Bitboard diagonals = bishop_attacks(king, board_occupied(view.board));
    const Bitboard straights = rook_attacks(king, board_occupied(view.board));

    const int safe_checks = score_checks(view, KNIGHT, knight_attacks(king), safe) +
                            score_checks(view, BISHOP, diagonals, safe) + score_checks(view, ROOK, straights, safe) +
                            score_checks(view, QUEEN, diagonals | straights, safe);
    const int weak_squares = bits_count(weak & theirs->king_zone);
    add_term(view, &view.weights->king_weak_square, weak_squares);
    score_danger(view, safe_checks, weak_squares);
}
