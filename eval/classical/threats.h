// Attacks on enemy pieces.
#pragma once

#include "eval/classical/terms.h"

ALWAYS_INLINE void score_victims(View view, const Weight by_victim[], Bitboard victims) {
    FOR_EACH_SQUARE (victim, victims) add_term(view, &by_victim[piece_type(view.board->squares[victim])], 1);
}

ALWAYS_INLINE void score_pawn_push_threats(View view) {
    const Bitboard empty = ~board_occupied(view.board);
    const Bitboard single = shift_forward(view.us, our(view, PAWN)) & empty;
    const Bitboard pushes = single | (shift_forward(view.us, single & relative_rank_set(view.us, RANK_3)) & empty);
    const Bitboard safe = ~view.theirs->by_type[PAWN] & (view.ours->all | ~view.theirs->all);
    const Bitboard threatened = pawns_attack(view.us, pushes & safe) & board_non_pawns(view.board, view.them);
    add_term(view, &view.weights->threat_by_pawn_push, bits_count(threatened));
}

ALWAYS_INLINE void score_threats(View view) {
    const LinearWeights *weights = view.weights;
    const Bitboard *attacked_by = view.ours->by_type;
    const Bitboard non_pawns = board_non_pawns(view.board, view.them);
    const Bitboard loose = (non_pawns | their(view, PAWN)) & ~view.theirs->by_type[PAWN];
    const Bitboard unguarded = loose & ~view.theirs->all;

    score_victims(view, weights->threat_by_pawn, non_pawns & attacked_by[PAWN]);
    score_victims(view, weights->threat_by_minor, (non_pawns | loose) & (attacked_by[KNIGHT] | attacked_by[BISHOP]));
    score_victims(view, weights->threat_by_rook, (their(view, QUEEN) | loose) & attacked_by[ROOK]);
    add_term(view, &weights->threat_by_king, bits_count(unguarded & attacked_by[KING]));
    add_term(view, &weights->hanging_piece, bits_count(unguarded & view.ours->all));
    score_pawn_push_threats(view);
}
