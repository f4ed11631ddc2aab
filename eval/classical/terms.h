// The state of one classical evaluation, shared by its parts. They are headers so that each entry point compiles its
// own copy, and the one that does not trace pays nothing for tracing.
#pragma once

#include "eval/classical.h"

typedef struct {
    int middlegame, endgame; // For White.
    const Weights *weights;
    Trace *trace; // NULL when only scoring.
} Terms;

// The squares that one side attacks.
typedef struct {
    Bitboard by_type[PIECE_TYPE_COUNT], all, twice;
    Bitboard king_zone; // Round its own king.
    int danger;         // To the enemy king.
} Reach;

// One side's view of the position.
typedef struct {
    const Board *board;
    const LinearWeights *weights;
    Terms *terms;
    Color us, them;
    Reach *ours, *theirs;
} View;

ALWAYS_INLINE void add_term(View view, const Weight *weight, int count) {
    Terms *terms = view.terms;
    const int signed_count = view.us == WHITE ? count : -count;
    terms->middlegame += weight->middlegame * signed_count;
    terms->endgame += weight->endgame * signed_count;
    if (terms->trace) {
        int16_t *traced = &terms->trace->counts[view.us][weight - terms->weights->terms];
        *traced = (int16_t)(*traced + count);
    }
}

ALWAYS_INLINE Bitboard our(View view, PieceType type) { return board_pieces(view.board, view.us, type); }
ALWAYS_INLINE Bitboard their(View view, PieceType type) { return board_pieces(view.board, view.them, type); }

ALWAYS_INLINE void add_attacks(Reach *reach, PieceType type, Bitboard attacks) {
    reach->by_type[type] |= attacks;
    reach->twice |= reach->all & attacks;
    reach->all |= attacks;
}
