// What the methods share.
#pragma once

#include "optim/optimiser.h"

static inline double *point_at(const Optimiser *optimiser, double points[], int index) {
    return points + (size_t)index * (size_t)optimiser->problem->size;
}

static inline void point_copy(const Optimiser *optimiser, double to[], const double from[]) {
    memmove(to, from, (size_t)optimiser->problem->size * sizeof *to);
}

static inline size_t state_for(size_t bytes) { return (bytes + sizeof(double) - 1) / sizeof(double); }

// For a factor whose zero means the default.
static inline double or_one(double factor) { return factor > 0 ? factor : 1; }

// From `first` at no progress to `last` at the end, by equal ratios.
static inline double fade(double first, double last, double progress) { return first * pow(last / first, progress); }

// With less, the two points of a pair would often be the same in an integer.
static inline double least_perturbation(const Dimension *dimension) {
    return dimension->kind == DIMENSION_REAL ? 0 : 0.5;
}

void point_randomise(Optimiser *optimiser, double point[]);

// Scores points in the step's round, and counts them.
void score_points(Optimiser *optimiser, const double points[], int count, double costs[]);

// Finds the problem's contrast for each pair of the optimiser's points, and counts the pairs.
void contrast_points(Optimiser *optimiser, double differences[]);

// Makes the point the answer, if it is better or if the problem is noisy.
void offer_answer(Optimiser *optimiser, const double point[], double cost);

// Makes the nearest allowed point the answer.
void record_answer(Optimiser *optimiser, const double centre[]);
