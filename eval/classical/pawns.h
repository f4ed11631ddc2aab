// Pawn structure and passed pawns.
#pragma once

#include "eval/classical/eval_info.h"

ALWAYS_INLINE void score_by_file_state(EvalSide side, const Weight weights[2], Bitboard pawns) {
    const Bitboard opposed = span_forward(side.them, their(side, PAWN));
    add_term(side, &weights[0], bits_count(pawns & ~opposed));
    add_term(side, &weights[1], bits_count(pawns & opposed));
}

ALWAYS_INLINE void score_pawn_structure(EvalSide side) {
    const LinearWeights *weights = side.weights;
    const Bitboard pawns = our(side, PAWN);
    const Bitboard ahead = span_forward(side.us, pawns), behind = span_forward(side.them, pawns);
    const Bitboard isolated = pawns & ~shift_sideways(ahead | pawns | behind);
    const Bitboard held_back = shift_forward(side.them, side.theirs->by_type[PAWN] | their(side, PAWN));

    score_by_file_state(side, weights->isolated_pawn, isolated);
    score_by_file_state(side, weights->backward_pawn, pawns & held_back & ~isolated & ~shift_sideways(ahead | pawns));
    add_term(side, &weights->doubled_pawn, bits_count(pawns & behind));
    FOR_EACH_SQUARE (pawn, pawns & shift_east(pawns))
        add_term(side, &weights->phalanx_pawn[relative_rank(side.us, pawn)], 1);
    FOR_EACH_SQUARE (pawn, pawns & side.ours->by_type[PAWN])
        add_term(side, &weights->guarded_pawn[relative_rank(side.us, pawn)], 1);
}

// The rule of the square.
ALWAYS_INLINE bool outruns_king(EvalSide side, Square pawn) {
    const Square goal = relative_square(side.us, square_at(file_of(pawn), RANK_8));
    const int steps = RANK_8 - max_int(relative_rank(side.us, pawn), RANK_3);
    return steps < square_distance(board_king(side.board, side.them), goal) - (side.board->side == side.them);
}

ALWAYS_INLINE void score_passed_pawn(EvalSide side, Square pawn) {
    const LinearWeights *weights = side.weights;
    const Board *board = side.board;
    const int rank = relative_rank(side.us, pawn);
    const Square stop = pawn + pawn_step(side.us);

    add_term(side, &weights->passed_pawn[rank], 1);
    add_term(side, &weights->passed_blocked[rank], set_has(board_occupied(board), stop));
    add_term(side, &weights->passed_safe_step[rank], !set_has(board_occupied(board) | side.theirs->all, stop));
    add_term(side, &weights->passed_own_king[rank], square_distance(board_king(board, side.us), stop));
    add_term(side, &weights->passed_enemy_king[rank], square_distance(board_king(board, side.them), stop));
    add_term(side, &weights->passed_rook_behind, (span_forward(side.them, square_set(pawn)) & our(side, ROOK)) != 0);
    if (!board_non_pawns(board, side.them)) add_term(side, &weights->passed_unstoppable, outruns_king(side, pawn));
}

ALWAYS_INLINE void score_passed_pawns(EvalSide side) {
    const Bitboard opposed = span_forward(side.them, their(side, PAWN));
    const Bitboard hindered = opposed | shift_sideways(opposed) | span_forward(side.them, our(side, PAWN));
    FOR_EACH_SQUARE (pawn, our(side, PAWN) & ~hindered) score_passed_pawn(side, pawn);
}
