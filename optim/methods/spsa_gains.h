// The gain sequences of other tuners, for dimensions that come from their files.
#pragma once

#include "optim/problem.h"

// In the dimension's own units.
typedef struct {
    double perturbation; // To each side of the centre.
    double move;         // Toward a point, for each game that it wins more than it loses.
} Gains;

// After that many game pairs, which are that share of the run. The dimension's schedule must not be SCHEDULE_OWN.
Gains imported_gains(const Dimension *dimension, int64_t pairs, double progress);
