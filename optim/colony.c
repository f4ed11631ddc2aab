#include "optim/colony.h"

#include <stdlib.h>

enum { ROUNDS = 120, ANTS = 16 };
static const double EVAPORATION = 0.08, FAINTEST = 0.02, STOPPING_APPEAL = 0.01;

// Pheromone runs from FAINTEST, which keeps every way open, to 1. The last column of the arcs is for stopping.
typedef struct {
    const Graph *graph;
    Random *random;
    double *on_nodes, *on_arcs;
    double *arcs; // The graph's, looked up once.
    double *appeals;
} Colony;

static size_t arc_index(const Graph *graph, int from, int to) {
    return (size_t)(from + 1) * (size_t)(graph->node_count + 1) + (size_t)to;
}

static double weigh_steps(const Colony *colony, const Tour *tour) {
    const Graph *graph = colony->graph;
    const size_t row = arc_index(graph, tour_last(tour), 0);
    const double *arcs = colony->arcs + row, *pheromone = colony->on_arcs + row;
    for (int node = 0; node < graph->node_count; node++)
        colony->appeals[node] = arcs[node] * pheromone[node] * colony->on_nodes[node] * graph->similarities[node] *
                                graph->similarities[node];
    for (int i = 0; i < tour->length; i++) colony->appeals[tour->nodes[i]] = 0;
    double total = 0;
    for (int node = 0; node < graph->node_count; node++) total += colony->appeals[node];
    colony->appeals[graph->node_count] = tour->length ? total * STOPPING_APPEAL * pheromone[graph->node_count] : 0;
    return total + colony->appeals[graph->node_count];
}

static Tour send_ant(const Colony *colony) {
    const Graph *graph = colony->graph;
    Tour tour = {0};
    while (tour.length < graph->longest) {
        double ball = weigh_steps(colony, &tour) * random_unit(colony->random);
        int node = 0;
        while (node < graph->node_count && (ball -= colony->appeals[node]) >= 0) node++;
        if (node == graph->node_count) break;
        tour.nodes[tour.length++] = node;
    }
    return tour_priced(graph, tour);
}

static Tour follow_strongest(const Colony *colony) {
    const Graph *graph = colony->graph;
    Tour tour = {0};
    while (tour.length < graph->longest) {
        const double *pheromone = colony->on_arcs + arc_index(graph, tour_last(&tour), 0);
        int strongest = graph->node_count;
        for (int node = 0; node < graph->node_count; node++)
            if (pheromone[node] > pheromone[strongest] && tour_can_take(graph, &tour, node)) strongest = node;
        if (strongest == graph->node_count) break;
        tour.nodes[tour.length++] = strongest;
    }
    return tour_priced(graph, tour);
}

static void strengthen(double *pheromone, double amount) { *pheromone = fmin(*pheromone + amount, 1); }

static void lay_pheromone(const Colony *colony, const Tour *tour, double amount) {
    for (int i = 0; i < tour->length; i++) {
        strengthen(&colony->on_nodes[tour->nodes[i]], amount);
        strengthen(&colony->on_arcs[arc_index(colony->graph, i ? tour->nodes[i - 1] : NO_NODE, tour->nodes[i])],
                   amount);
    }
    strengthen(&colony->on_arcs[arc_index(colony->graph, tour_last(tour), colony->graph->node_count)], amount);
}

static void evaporate(double pheromone[], size_t count) {
    for (size_t i = 0; i < count; i++) pheromone[i] = pheromone[i] * (1 - EVAPORATION) + FAINTEST * EVAPORATION;
}

// Local search improves the tour of the round's best ant. That tour and the best so far lay the pheromone.
static Tour run_rounds(const Colony *colony, size_t arc_count) {
    const Graph *graph = colony->graph;
    Tour best = {0};
    for (int round = 0; round < ROUNDS; round++) {
        Tour round_best = {0};
        for (int ant = 0; ant < ANTS; ant++) {
            const Tour tour = send_ant(colony);
            if (tour.quality > round_best.quality) round_best = tour;
        }
        tour_improve(graph, &round_best);
        if (round_best.quality > best.quality) best = round_best;
        if (best.quality <= 0) break;
        evaporate(colony->on_nodes, (size_t)graph->node_count);
        evaporate(colony->on_arcs, arc_count);
        lay_pheromone(colony, &round_best, EVAPORATION / 2 * round_best.quality / best.quality);
        lay_pheromone(colony, &best, EVAPORATION / 2);
    }
    // A tour found late has not had time to become the strongest trail.
    const Tour trail = follow_strongest(colony);
    return trail.quality >= best.quality ? trail : best;
}

bool colony_plan(const Graph *graph, Random *random, Tour *tour, Error *error) {
    const size_t side = (size_t)graph->node_count + 1, arc_count = side * side;
    double *memory = calloc(2 * arc_count + 2 * side, sizeof *memory);
    if (!memory) return FAIL(error, "out of memory");
    const Colony colony = {
        graph, random, memory, memory + side, memory + side + arc_count, memory + side + 2 * arc_count};
    for (size_t i = 0; i < side + arc_count; i++) memory[i] = 1;
    for (int from = NO_NODE; from < graph->node_count; from++)
        for (int to = 0; to < graph->node_count; to++)
            colony.arcs[arc_index(graph, from, to)] = graph->arc(graph->context, from, to);
    *tour = run_rounds(&colony, arc_count);
    free(memory);
    return true;
}
