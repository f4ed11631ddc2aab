// Walkers and their neighbours, for the local searches.
//
// A neighbour differs in one dimension: by any other choice, or up or down by one of several strides around the
// dimension's step, so that a walker can both travel far and make fine adjustments.
#pragma once

#include "optim/method.h"

// Neighbours are numbered below this, with gaps.
int64_t neighbour_count(const Problem *problem);

// False for a gap in the numbering, such as a stride that would leave the range.
bool neighbour_numbered(const Optimiser *optimiser, int walker, int64_t number, Probe *probe);

// False only if the walker cannot move at all.
bool neighbour_draw(Optimiser *optimiser, int walker, Probe *probe);

static inline double *walker_point(const Optimiser *optimiser, int walker) {
    return point_at(optimiser, optimiser->points, walker);
}

// Finds the cost of a walker whose point has been set.
void walker_place(Optimiser *optimiser, int walker);

// Evaluates at most MAX_PROBES moves. Under noise it also evaluates the walkers again, with the same random numbers.
void walkers_probe(Optimiser *optimiser, Probe probes[], int count);

void walker_move(Optimiser *optimiser, const Probe *probe);
void walker_copy(Optimiser *optimiser, int to, int from);
