// Seeded random numbers (SplitMix64), the same on every system.
#pragma once

#include <math.h>
#include <stdint.h>

#include "base/bits.h"

typedef struct {
    uint64_t state;
} Random;

static inline uint64_t random_next(Random *random) {
    uint64_t word = random->state += 0x9e3779b97f4a7c15;
    word = (word ^ word >> 30) * 0xbf58476d1ce4e5b9;
    word = (word ^ word >> 27) * 0x94d049bb133111eb;
    return word ^ word >> 31;
}

// One of many independent generators under a seed, so that a piece of work gets the same numbers on any thread.
static inline Random random_stream(uint64_t seed, uint64_t stream) {
    Random of_seed = {seed};
    Random of_stream = {random_next(&of_seed) ^ stream};
    return (Random){random_next(&of_stream)};
}

static inline uint64_t random_index(Random *random, uint64_t count) { return bits_scale(random_next(random), count); }
static inline int random_below(Random *random, int bound) { return (int)random_index(random, (uint64_t)bound); }

// Uniform on [0, 1).
static inline double random_unit(Random *random) { return (double)(random_next(random) >> 11) * 0x1p-53; }

// Normal, with mean 0 and variance 1, by Box and Muller's method.
static inline double random_normal(Random *random) {
    const double radius = sqrt(-2 * log(1 - random_unit(random)));
    return radius * cos(2 * M_PI * random_unit(random));
}
