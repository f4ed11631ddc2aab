// Moves a centre by noisy comparisons, and only as far as they justify. As in Nesterov's dual averaging, the centre is
// a function of the sum of all gradients so far. A move that was luck is therefore undone when its evidence fades, and
// a start that cannot be bettered is kept.
#pragma once

#include "optim/method.h"

typedef struct {
    double start;
    double sum, squares; // Of the comparisons' estimates of the way downhill.
    double average;      // Of the centres.
} DimensionEvidence;

// It lies in a method's state.
typedef struct {
    double updates;
    DimensionEvidence dimensions[];
} DualAveraging;

// In doubles.
size_t dual_averaging_size(const Problem *problem);

// From the optimiser's answer.
void dual_averaging_start(DualAveraging *averaging, const Optimiser *optimiser);

// Takes a difference in cost, in any unit, for each pair of the optimiser's points. Moves the centre, and records the
// answer. `factor` multiplies the distance that given evidence justifies.
void dual_averaging_update(DualAveraging *averaging, Optimiser *optimiser, const double differences[], double factor,
                           double centre[]);

// The harm of a perturbation, and of a move that is only noise, grows with the dimensions. A noisy problem with few can
// afford this factor on them, which is what lets a short run get through its noise.
double boldness_for(const Problem *problem);
