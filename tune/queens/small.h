// The n-queens puzzle for the general optimisers: a queen in each column, and a cost of the pairs that attack.
#pragma once

#include "optim/optimiser.h"

enum { MAX_SMALL_QUEENS = 32 };

typedef struct {
    int runs, solved;
    double steps_when_solved, steps_when_stuck; // In all runs together. A step is a move, or a generation.
} QueensStats;

// Runs the method from `runs` random starts, each until it is solved, stuck, or has spent the evaluations (0: no
// limit).
bool queens_try(int size, const Method *method, OptimiserSettings settings, int runs, int64_t evaluations,
                QueensStats *stats, Error *error);
