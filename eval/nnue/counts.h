// The NNUE's counts: the sizes of some sets of squares, for material, the pieces' reach, defence and space.
//
// Each size of each set has a middlegame and an endgame weight, which go straight to the output (a skip connection).
// So few weights can be learnt from few games. Nets depend on the sets' meaning and their order.
#pragma once

#include "eval/nnue/attack_maps.h"

enum { COUNTED_SETS = 40, COUNT_ROWS = COUNTED_SETS - 1, COUNT_SIZES = SQUARE_COUNT + 1, COUNT_PHASES = 2 };

typedef struct {
    BitboardPair sets[COUNTED_SETS];
} CountedSets;

void counted_sets_fill(CountedSets *restrict counted, const AttackMaps *restrict maps, const Board *restrict board);

// Where the weights of one side's set start. The first two sets, of the bishops of each colour, share a row.
static inline ptrdiff_t count_input(const CountedSets *counted, int set, Color side) {
    return ((ptrdiff_t)max_int(set - 1, 0) * COUNT_SIZES + bits_count(counted->sets[set][side])) * COUNT_PHASES;
}
