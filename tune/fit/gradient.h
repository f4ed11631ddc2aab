// Fits the classical evaluation's linear weights by gradient descent.
#pragma once

#include "tune/fit/traces.h"

typedef struct {
    const Traces *training;
    // The objective is the mean squared error, plus `stiffness` times each value's squared distance from where it
    // started. That keeps a term that few positions have from running wild.
    double stiffness;
    int epochs;
} GradientFit;

// Moves `values` to the minimum, or toward it if it is interrupted.
bool gradient_fit(const GradientFit *fit, float values[LINEAR_VALUE_COUNT], const Workshop *workshop, Error *error);
