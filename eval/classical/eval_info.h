// The state of one classical evaluation, shared by its parts. They are headers so that each entry point compiles its
// own copy, and the one that does not trace pays nothing for tracing.
#pragma once

#include "eval/classical.h"

typedef struct {
    int middlegame, endgame; // For White.
    const Weights *weights;
    Trace *trace; // NULL when only scoring.
} EvalInfo;

// The squares that one side attacks.
typedef struct {
    Bitboard by_type[PIECE_TYPE_COUNT], all, twice;
    Bitboard king_zone; // Round its own king.
    int danger;         // To the enemy king.
} AttackInfo;

// One side's view of the position.
typedef struct {
    const Board *board;
    const LinearWeights *weights;
    EvalInfo *terms;
    Color us, them;
    AttackInfo *ours, *theirs;
} EvalSide;

ALWAYS_INLINE void add_term(EvalSide side, const Weight *weight, int count) {
    EvalInfo *terms = side.terms;
    const int signed_count = side.us == WHITE ? count : -count;
    terms->middlegame += weight->middlegame * signed_count;
    terms->endgame += weight->endgame * signed_count;
    if (terms->trace) {
        int16_t *traced = &terms->trace->counts[side.us][weight - terms->weights->terms];
        *traced = (int16_t)(*traced + count);
    }
}

ALWAYS_INLINE Bitboard our(EvalSide side, PieceType type) { return board_pieces(side.board, side.us, type); }
ALWAYS_INLINE Bitboard their(EvalSide side, PieceType type) { return board_pieces(side.board, side.them, type); }

ALWAYS_INLINE void add_attacks(AttackInfo *reach, PieceType type, Bitboard attacks) {
    reach->by_type[type] |= attacks;
    reach->twice |= reach->all & attacks;
    reach->all |= attacks;
}
