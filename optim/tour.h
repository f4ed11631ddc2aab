// A path through a graph, which may stop anywhere and visits no node twice.
#pragma once

#include "base/random.h"

enum { MAX_TOUR_LENGTH = 50, NO_NODE = -1 };

typedef struct {
    int length;
    int nodes[MAX_TOUR_LENGTH];
    double quality;
} Tour;

typedef struct {
    int node_count, longest;
    const double *similarities; // How well each node suits the goal, above 0 and up to 1.
    const void *context;
    // Whether, and how well, one node leads to another: 0 if there is no arc. A tour starts from NO_NODE.
    double (*arc)(const void *context, int from, int to);
    double (*quality)(const void *context, const int nodes[], int length); // Not below 0.
} Graph;

static inline int tour_last(const Tour *tour) { return tour->length ? tour->nodes[tour->length - 1] : NO_NODE; }

// Whether the node may come next.
bool tour_can_take(const Graph *graph, const Tour *tour, int node);

// With its quality filled in.
Tour tour_priced(const Graph *graph, Tour tour);

// One pass of local search: at each place, takes the best node to put in or to swap in.
void tour_improve(const Graph *graph, Tour *tour);

// The baselines: always the step that adds most, and any step.
Tour tour_greedy(const Graph *graph);
Tour tour_at_random(const Graph *graph, Random *random);
