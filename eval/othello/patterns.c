#include "eval/othello/patterns.h"

#include "eval/game_evaluation.h"

enum {
    ROTATIONS = 4,
    START_DISCS = 4,
    DISCS_PER_STAGE = 10,
    MAX_PATTERN_SQUARES = 10,
    COUNT_VALUES = GRID_SQUARES + 1
};

// Each is looked up in all four rotations of the board. Each is its own mirror image, so that covers every symmetry.
static const Discs SHAPES[] = {
    0x00000000000042ff,                                         // An edge with its X-squares.
    0x0000000000070707,                                         // A corner of three by three.
    0x000000000000ff00, 0x0000000000ff0000, 0x00000000ff000000, // The inner rows.
    0x0102040810204080, 0x0001020408102040, 0x0000010204081020, // The diagonals, from eight squares down to four.
    0x0000000102040810, 0x0000000001020408,
};
_Static_assert(ROTATIONS *COUNT_OF(SHAPES) + 3 == PATTERN_FEATURES, "the others are mobilities and the disc count");

// TERNARY[n] reads the binary digits of n in base three.
#define TERNARY_2(n) (n), (n) + 1, (n) + 3, (n) + 4
#define TERNARY_4(n) TERNARY_2(n), TERNARY_2((n) + 9), TERNARY_2((n) + 27), TERNARY_2((n) + 36)
#define TERNARY_6(n) TERNARY_4(n), TERNARY_4((n) + 81), TERNARY_4((n) + 243), TERNARY_4((n) + 324)
#define TERNARY_8(n) TERNARY_6(n), TERNARY_6((n) + 729), TERNARY_6((n) + 2187), TERNARY_6((n) + 2916)
static const uint16_t TERNARY[1 << MAX_PATTERN_SQUARES] = {TERNARY_8(0), TERNARY_8(6561), TERNARY_8(19683),
                                                           TERNARY_8(26244)};

// Exchanges the squares of `mask` with those `distance` above them.
static Discs delta_swap(Discs set, Discs mask, int distance) {
    const Discs changed = (set ^ set >> distance) & mask;
    return set ^ changed ^ changed << distance;
}

static Discs transposed(Discs set) {
    set = delta_swap(set, 0x00000000f0f0f0f0, 28);
    set = delta_swap(set, 0x0000cccc0000cccc, 14);
    return delta_swap(set, 0x00aa00aa00aa00aa, 7);
}

DiscPair disc_pair_transposed(DiscPair discs) { return (DiscPair){transposed(discs.own), transposed(discs.others)}; }

static DiscPair rotated(DiscPair discs) {
    return (DiscPair){__builtin_bswap64(transposed(discs.own)), __builtin_bswap64(transposed(discs.others))};
}

int patterns_stage(DiscPair discs) {
    return clamp_int((bits_count(discs.own | discs.others) - START_DISCS) / DISCS_PER_STAGE, 0, PATTERN_STAGES - 1);
}

void patterns_find_features(DiscPair discs, int32_t features[PATTERN_FEATURES]) {
    *features++ = bits_count(discs.own | discs.others);
    *features++ = COUNT_VALUES + bits_count(discs_captures(discs.own, discs.others));
    *features++ = 2 * COUNT_VALUES + bits_count(discs_captures(discs.others, discs.own));
    for (int rotation = 0; rotation < ROTATIONS; rotation++, discs = rotated(discs)) {
        int32_t first = 3 * COUNT_VALUES;
#pragma GCC unroll 10
        for (size_t i = 0; i < COUNT_OF(SHAPES); i++) {
            *features++ = first + TERNARY[bits_extract(discs.own, SHAPES[i])] +
                          2 * TERNARY[bits_extract(discs.others, SHAPES[i])];
            first += 2 * TERNARY[(1 << bits_count(SHAPES[i])) - 1] + 1;
        }
    }
}

Score patterns_evaluate(const OthelloPatterns *patterns, const DiscBoard *board) {
    const DiscPair discs = disc_pair_of(board);
    const int8_t *weights = patterns->weights + (size_t)patterns_stage(discs) * PATTERN_STAGE_WEIGHTS;
    int32_t features[PATTERN_FEATURES];
    patterns_find_features(discs, features);
    int sum = 0;
    for (int i = 0; i < PATTERN_FEATURES; i++) sum += weights[features[i]];
    return clamp_int(sum * SCORE_PER_POINT / PATTERN_UNITS_PER_DISC, -GRID_SQUARES * SCORE_PER_POINT,
                     GRID_SQUARES * SCORE_PER_POINT);
}
