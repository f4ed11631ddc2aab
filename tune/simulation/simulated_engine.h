// A made-up engine whose strength at any values is known, so that a tuner's result can be judged without error. The
// tuner sees only the outcomes of game pairs, as it does with `fit --objective games`.
#pragma once

#include "base/random.h"
#include "optim/problem.h"

enum { MAX_SIMULATED_OPTIONS = 100 };

// How an option affects the strength. Offsets from the best value are in sixteenths of the range.
typedef struct {
    double best, unit;
    double loss;     // The Elo lost at an offset of 1. It grows with the offset's square.
    double skew;     // Added to the loss above the best value, and taken from it below.
    double coupling; // The share of the next option's offset that adds to this one's.
} OptionEffect;

// It points into itself, so it must not be copied.
typedef struct {
    Problem problem;
    Dimension dimensions[MAX_SIMULATED_OPTIONS];
    OptionEffect effects[MAX_SIMULATED_OPTIONS];
    double start_elo;
    Random random;
    int64_t games; // Played so far.
} SimulatedEngine;

// `spread` is the standard deviation of the starts' offsets. The generator decides the options, and then the games.
void simulated_engine_init(SimulatedEngine *engine, int options, double spread, Random random);

// It is 0 at the best values, and nowhere higher.
double simulated_engine_elo(const SimulatedEngine *engine, const double point[]);
