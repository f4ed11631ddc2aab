#include "optim/tour.h"

#include <string.h>

// Whether the node can stand between the tour's first `place` nodes and those from `resume` on.
static bool fits(const Graph *graph, const Tour *tour, int place, int resume, int node) {
    if (graph->arc(graph->context, place ? tour->nodes[place - 1] : NO_NODE, node) <= 0 ||
        (resume < tour->length && graph->arc(graph->context, node, tour->nodes[resume]) <= 0))
        return false;
    for (int i = 0; i < tour->length; i++)
        if (tour->nodes[i] == node) return false;
    return true;
}

bool tour_can_take(const Graph *graph, const Tour *tour, int node) {
    return fits(graph, tour, tour->length, tour->length, node);
}

Tour tour_priced(const Graph *graph, Tour tour) {
    tour.quality = tour.length ? graph->quality(graph->context, tour.nodes, tour.length) : 0;
    return tour;
}

// Says whether any node there made the tour better.
static bool splice_best(const Graph *graph, Tour *tour, int place, int resume) {
    const Tour original = *tour;
    Tour trial = {.length = original.length + 1 - (resume - place)};
    if (resume > original.length || trial.length > graph->longest) return false;
    memcpy(trial.nodes, original.nodes, (size_t)place * sizeof(int));
    memcpy(trial.nodes + place + 1, original.nodes + resume, (size_t)(original.length - resume) * sizeof(int));
    for (int node = 0; node < graph->node_count; node++) {
        if (!fits(graph, &original, place, resume, node)) continue;
        trial.nodes[place] = node;
        trial.quality = graph->quality(graph->context, trial.nodes, trial.length);
        if (trial.quality > tour->quality) *tour = trial;
    }
    return tour->quality > original.quality;
}

void tour_improve(const Graph *graph, Tour *tour) {
    for (int place = 0; place <= tour->length; place++) {
        splice_best(graph, tour, place, place);
        splice_best(graph, tour, place, place + 1);
    }
}

Tour tour_greedy(const Graph *graph) {
    Tour tour = {0};
    while (splice_best(graph, &tour, tour.length, tour.length)) continue;
    return tour;
}

Tour tour_at_random(const Graph *graph, Random *random) {
    Tour tour = {0};
    while (tour.length < graph->longest) {
        int chosen = NO_NODE;
        for (int node = 0, seen = 0; node < graph->node_count; node++)
            if (tour_can_take(graph, &tour, node) && random_below(random, ++seen) == 0) chosen = node;
        if (chosen == NO_NODE) break;
        tour.nodes[tour.length++] = chosen;
    }
    return tour_priced(graph, tour);
}
