// The hand-crafted evaluation (HCE), which users know as "classical": weighted features, tapered between middlegame and
// endgame.
#pragma once

#include "boards/chess/board.h"
#include "eval/score.h"
#include "eval/weights.h"

enum { FULL_SCALE = 128 };

// All that went into one evaluation. For White it is
//     (middlegame * phase + endgame * scale / FULL_SCALE * (FULL_PHASE - phase)) / FULL_PHASE,
// where each sum is White's counts less Black's, times the weights, and the middlegame's includes the king attacks.
typedef struct {
    int16_t counts[COLOR_COUNT][TERM_COUNT];
    int king_attack[COLOR_COUNT]; // The king-danger curve's value to the attacker.
    int phase, scale;
} Trace;

Score classical_evaluate(const Weights *weights, const Board *board);

// The same score, with its trace.
Score classical_trace(const Weights *weights, const Board *board, Trace *trace);

// What the middlegame and the endgame sums are multiplied by.
static inline double trace_middlegame_share(const Trace *trace) { return (double)trace->phase / FULL_PHASE; }
static inline double trace_endgame_share(const Trace *trace) {
    return (1 - trace_middlegame_share(trace)) * trace->scale / FULL_SCALE;
}
