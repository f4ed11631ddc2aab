// Sets of squares on the 8 x 8 board of Othello and Rolit, and the lines along which discs are turned.
#pragma once

#include "base/bits.h"
#include "base/compiler.h"

typedef uint64_t Discs;

static const Discs DISCS_LEFT = 0x0101010101010101, DISCS_RIGHT = 0x8080808080808080,
                   DISCS_CORNERS = 0x8100000000000081;
static const Discs DISCS_TOP_AND_BOTTOM = 0xff000000000000ff;

enum { DISCS_ACROSS = 1, DISCS_DOWN = 8, DISCS_AXES = 4 };
static const int DISCS_STEPS[DISCS_AXES] = {DISCS_DOWN, DISCS_ACROSS, DISCS_DOWN - 1, DISCS_DOWN + 1};

static inline Discs discs_beside(Discs set) { return (set & ~DISCS_RIGHT) << 1 | (set & ~DISCS_LEFT) >> 1; }
static inline Discs discs_above_and_below(Discs set) { return set << DISCS_DOWN | set >> DISCS_DOWN; }

// The squares that touch any of the set.
static inline Discs discs_around(Discs set) {
    return discs_beside(set) | discs_above_and_below(set | discs_beside(set));
}

ALWAYS_INLINE Discs discs_shift(Discs set, int step) { return step > 0 ? set << step : set >> -step; }

// The unbroken runs of `others` that start next to `from` in one direction.
ALWAYS_INLINE Discs discs_runs(Discs from, Discs others, int step) {
    // No disc on a side edge lies inside a line that crosses columns. Leaving them out also stops lines wrapping round.
    if (step != DISCS_DOWN && step != -DISCS_DOWN) others &= ~(DISCS_LEFT | DISCS_RIGHT);
    const Discs pairs = others & discs_shift(others, step);
    Discs runs = others & discs_shift(from, step);
    runs |= others & discs_shift(runs, step);
    runs |= pairs & discs_shift(runs, 2 * step);
    return runs | (pairs & discs_shift(runs, 2 * step));
}

// The empty squares on which a new disc would turn some.
static inline Discs discs_captures(Discs own, Discs others) {
    Discs ends = 0;
    for (int axis = 0; axis < DISCS_AXES; axis++) {
        const int step = DISCS_STEPS[axis];
        ends |= discs_runs(own, others, step) << step | discs_runs(own, others, -step) >> step;
    }
    return ends & ~(own | others);
}

static inline Discs discs_turned(Discs own, Discs others, Discs placed) {
    Discs turned = 0;
    for (int axis = 0; axis < DISCS_AXES; axis++) {
        const int step = DISCS_STEPS[axis];
        const Discs ahead = discs_runs(placed, others, step), behind = discs_runs(placed, others, -step);
        turned |= (ahead << step & own ? ahead : 0) | (behind >> step & own ? behind : 0);
    }
    return turned;
}

// Discs that can never be turned: along each axis, each has the rim or a stable disc of its own colour on one side.
static inline Discs discs_stable(Discs own) {
    const Discs sides = DISCS_LEFT | DISCS_RIGHT, rim = sides | DISCS_TOP_AND_BOTTOM;
    Discs stable = own & DISCS_CORNERS;
    for (Discs known = 0; stable != known;) {
        known = stable;
        stable = own;
        for (int axis = 0; axis < DISCS_AXES; axis++) {
            const int step = DISCS_STEPS[axis];
            const Discs sheltered = step == DISCS_DOWN ? DISCS_TOP_AND_BOTTOM : step == DISCS_ACROSS ? sides : rim;
            stable &= sheltered | known << step | known >> step;
        }
    }
    return stable;
}
