// One tuning of a simulated engine.
#pragma once

#include "optim/optimiser.h"

// The standard deviations of the options' starts from their best values, in sixteenths of their ranges.
static const double NEAR_SPREAD = 0.5, FAR_SPREAD = 3;

// OpenBench's rule is SPSA on a parameter file with the C_end and R_end that OpenBench advises.
typedef enum { TUNER_OPENBENCH, TUNER_SPSA, TUNER_CMAES, TUNER_COUNT } Tuner;

typedef struct {
    int options;
    double spread;
    int64_t games;
    uint64_t seed;
} Trial;

typedef struct {
    double start_elo; // Against the best values.
    double gain;
} TrialResult;

// Each run has an engine of its own, which is the same for all tuners and budgets.
bool trial_run(const Trial *trial, Tuner tuner, uint64_t run, TrialResult *result, Error *error);
