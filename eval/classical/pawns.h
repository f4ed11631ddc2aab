// Pawn structure and passed pawns.
#pragma once

#include "eval/classical/terms.h"

ALWAYS_INLINE void score_by_file_state(View view, const Weight weights[2], Bitboard pawns) {
    const Bitboard opposed = span_forward(view.them, their(view, PAWN));
    add_term(view, &weights[0], bits_count(pawns & ~opposed));
    add_term(view, &weights[1], bits_count(pawns & opposed));
}

ALWAYS_INLINE void score_pawn_structure(View view) {
    const LinearWeights *weights = view.weights;
    const Bitboard pawns = our(view, PAWN);
    const Bitboard ahead = span_forward(view.us, pawns), behind = span_forward(view.them, pawns);
    const Bitboard isolated = pawns & ~shift_sideways(ahead | pawns | behind);
    const Bitboard held_back = shift_forward(view.them, view.theirs->by_type[PAWN] | their(view, PAWN));

    score_by_file_state(view, weights->isolated_pawn, isolated);
    score_by_file_state(view, weights->backward_pawn, pawns & held_back & ~isolated & ~shift_sideways(ahead | pawns));
    add_term(view, &weights->doubled_pawn, bits_count(pawns & behind));
    FOR_EACH_SQUARE (pawn, pawns & shift_east(pawns))
        add_term(view, &weights->phalanx_pawn[relative_rank(view.us, pawn)], 1);
    FOR_EACH_SQUARE (pawn, pawns & view.ours->by_type[PAWN])
        add_term(view, &weights->guarded_pawn[relative_rank(view.us, pawn)], 1);
}

// The rule of the square.
ALWAYS_INLINE bool outruns_king(View view, Square pawn) {
    const Square goal = relative_square(view.us, square_at(file_of(pawn), RANK_8));
    const int steps = RANK_8 - max_int(relative_rank(view.us, pawn), RANK_3);
    return steps < square_distance(board_king(view.board, view.them), goal) - (view.board->side == view.them);
}

ALWAYS_INLINE void score_passed_pawn(View view, Square pawn) {
    const LinearWeights *weights = view.weights;
    const Board *board = view.board;
    const int rank = relative_rank(view.us, pawn);
    const Square stop = pawn + pawn_step(view.us);

    add_term(view, &weights->passed_pawn[rank], 1);
    add_term(view, &weights->passed_blocked[rank], set_has(board_occupied(board), stop));
    add_term(view, &weights->passed_safe_step[rank], !set_has(board_occupied(board) | view.theirs->all, stop));
    add_term(view, &weights->passed_own_king[rank], square_distance(board_king(board, view.us), stop));
    add_term(view, &weights->passed_enemy_king[rank], square_distance(board_king(board, view.them), stop));
    add_term(view, &weights->passed_rook_behind, (span_forward(view.them, square_set(pawn)) & our(view, ROOK)) != 0);
    if (!board_non_pawns(board, view.them)) add_term(view, &weights->passed_unstoppable, outruns_king(view, pawn));
}

ALWAYS_INLINE void score_passed_pawns(View view) {
    const Bitboard opposed = span_forward(view.them, their(view, PAWN));
    const Bitboard hindered = opposed | shift_sideways(opposed) | span_forward(view.them, our(view, PAWN));
    FOR_EACH_SQUARE (pawn, our(view, PAWN) & ~hindered) score_passed_pawn(view, pawn);
}
