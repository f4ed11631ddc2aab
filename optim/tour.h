// What can be done with one tour, without a colony.
#pragma once

#include "optim/colony.h"

static inline int tour_last(const Tour *tour) { return tour->length ? tour->nodes[tour->length - 1] : NO_NODE; }

// Whether the node may come next.
bool tour_can_take(const Graph *graph, const Tour *tour, int node);

// With its quality filled in.
Tour tour_priced(const Graph *graph, Tour tour);

// One pass of local search: at each place, takes the best node to put in or to swap in.
void tour_mend(const Graph *graph, Tour *tour);
