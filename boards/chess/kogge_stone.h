// The attacks of whole sets of sliders, by the Kogge-Stone algorithm. It needs no table and no branch, so several sets
// can share a vector.
#pragma once

#include "boards/chess/bitboard_pair.h"

enum { SLIDER_SETS = 4, SLIDER_VECTORS = SLIDER_SETS * sizeof(BitboardPair) / VECTOR_BYTES };

typedef union {
    BitboardPair pairs[SLIDER_SETS];
    VectorU64 vectors[SLIDER_VECTORS];
} SliderSets;

typedef struct {
    SliderSets all, twice;
} SliderAttacks;

ALWAYS_INLINE VectorU64 shift_sets(VectorU64 sets, int by) { return by > 0 ? sets << by : sets >> -by; }

ALWAYS_INLINE VectorU64 slide(VectorU64 sliders, Direction direction, VectorU64 empty) {
    VectorU64 passable = empty & landing_squares(direction);
    for (int steps = 1; steps <= 4; steps *= 2) {
        sliders |= passable & shift_sets(sliders, steps * direction);
        passable &= shift_sets(passable, steps * direction);
    }
    return shift_sets(sliders, direction) & landing_squares(direction);
}

// Returns each set's attacks in that direction and the opposite one, and adds them to `attacks`. Each set has its own
// blockers.
ALWAYS_INLINE SliderSets slide_both_ways(SliderAttacks *attacks, SliderSets sliders, Direction direction,
                                         SliderSets blockers) {
    SliderSets line;
    for (int i = 0; i < SLIDER_VECTORS; i++) {
        const VectorU64 forth = slide(sliders.vectors[i], direction, ~blockers.vectors[i]);
        const VectorU64 back = slide(sliders.vectors[i], (Direction)-direction, ~blockers.vectors[i]);
        line.vectors[i] = forth | back;
        attacks->twice.vectors[i] |= (forth & back) | (attacks->all.vectors[i] & line.vectors[i]);
        attacks->all.vectors[i] |= line.vectors[i];
    }
    return line;
}
