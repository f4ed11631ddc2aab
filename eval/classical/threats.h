// Attacks on enemy pieces.
#pragma once

#include "eval/classical/eval_info.h"

ALWAYS_INLINE void score_victims(EvalSide side, const Weight by_victim[], Bitboard victims) {
    FOR_EACH_SQUARE (victim, victims) add_term(side, &by_victim[piece_type(side.board->squares[victim])], 1);
}

ALWAYS_INLINE void score_pawn_push_threats(EvalSide side) {
    const Bitboard empty = ~board_occupied(side.board);
    const Bitboard single = shift_forward(side.us, our(side, PAWN)) & empty;
    const Bitboard pushes = single | (shift_forward(side.us, single & relative_rank_set(side.us, RANK_3)) & empty);
    const Bitboard safe = ~side.theirs->by_type[PAWN] & (side.ours->all | ~side.theirs->all);
    const Bitboard threatened = pawns_attack(side.us, pushes & safe) & board_non_pawns(side.board, side.them);
    add_term(side, &side.weights->threat_by_pawn_push, bits_count(threatened));
}

ALWAYS_INLINE void score_threats(EvalSide side) {
    const LinearWeights *weights = side.weights;
    const Bitboard *attacked_by = side.ours->by_type;
    const Bitboard non_pawns = board_non_pawns(side.board, side.them);
    const Bitboard loose = (non_pawns | their(side, PAWN)) & ~side.theirs->by_type[PAWN];
    const Bitboard unguarded = loose & ~side.theirs->all;

    score_victims(side, weights->threat_by_pawn, non_pawns & attacked_by[PAWN]);
    score_victims(side, weights->threat_by_minor, (non_pawns | loose) & (attacked_by[KNIGHT] | attacked_by[BISHOP]));
    score_victims(side, weights->threat_by_rook, (their(side, QUEEN) | loose) & attacked_by[ROOK]);
    add_term(side, &weights->threat_by_king, bits_count(unguarded & attacked_by[KING]));
    add_term(side, &weights->hanging_piece, bits_count(unguarded & side.ours->all));
    score_pawn_push_threats(side);
}
