// Hill climbing: move to a better neighbour until there is none.
#include "optim/walker.h"

// A prime beyond any count of neighbours, so that stepping by it visits them all, in a scattered order.
static const int64_t SCATTER = 2147483647;

typedef struct {
    double sideways, restarts;
    double next, failures;   // For first improvement: the neighbour to try, and how many in a row were no better.
    double has_level, level; // A neighbour as good as the walker, among those failures.
} MethodState;

static MemoryNeeds needs(const Problem *problem, const OptimiserSettings *settings) {
    (void)problem, (void)settings;
    return (MemoryNeeds){1, state_for(sizeof(MethodState)), .walks = true};
}

// Among choices any point is as near as another; among numbers, a good point is near the best one.
static void restart(Optimiser *optimiser, MethodState *state) {
    optimiser->finished = state->restarts >= (double)optimiser->settings.restarts;
    if (optimiser->finished) return;
    const Problem *problem = optimiser->problem;
    double *point = walker_point(optimiser, 0);
    if (problem->dimensions[0].kind == DIMENSION_CHOICE)
        point_randomise(optimiser, point);
    else
        for (int i = 0; i < problem->size; i++) {
            const Dimension *dimension = &problem->dimensions[i];
            point[i] =
                dimension_fit(dimension, optimiser->best[i] + dimension->step * random_normal(&optimiser->random));
        }
    *state = (MethodState){.restarts = state->restarts + 1};
    walker_place(optimiser, 0);
}

// Takes the move if it is better, or level and allowed; otherwise the climb is over.
static void move_or_restart(Optimiser *optimiser, MethodState *state, const Probe *probe) {
    const bool better = probe && probe->cost < optimiser->costs[0];
    const bool level = probe && probe->cost == optimiser->costs[0] && state->sideways < optimiser->settings.sideways;
    if (!better && !level) {
        restart(optimiser, state);
        return;
    }
    *state =
        (MethodState){.sideways = better ? 0 : state->sideways + 1, .restarts = state->restarts, .next = state->next};
    walker_move(optimiser, probe);
}

static void take_steepest(Optimiser *optimiser, MethodState *state) {
    const int64_t neighbours = neighbour_count(optimiser->problem);
    Probe probes[MAX_PROBES], best = {.cost = INFINITY};
    int ties = 0;
    for (int64_t number = 0; number < neighbours;) {
        int count = 0;
        while (count < MAX_PROBES && number < neighbours)
            count += neighbour_numbered(optimiser, 0, number++, &probes[count]);
        walkers_probe(optimiser, probes, count);
        for (int i = 0; i < count; i++) {
            if (probes[i].cost < best.cost) ties = 0;
            if (probes[i].cost <= best.cost && random_below(&optimiser->random, ++ties) == 0) best = probes[i];
        }
    }
    move_or_restart(optimiser, state, ties ? &best : NULL);
}

static bool probe_numbered(Optimiser *optimiser, int64_t number, Probe *probe) {
    if (!neighbour_numbered(optimiser, 0, number, probe)) return false;
    walkers_probe(optimiser, probe, 1);
    return true;
}

// The state may come from a checkpoint, so any value must stand for a neighbour.
static int64_t noted_neighbour(double note, int64_t neighbours) {
    return (int64_t)(fabs(note) < (double)neighbours ? fabs(note) : 0);
}

static void try_next(Optimiser *optimiser, MethodState *state) {
    const int64_t neighbours = neighbour_count(optimiser->problem);
    const int64_t number = noted_neighbour(state->next, neighbours);
    Probe probe;
    const bool exists = probe_numbered(optimiser, number, &probe);
    if (exists && probe.cost < optimiser->costs[0]) {
        // The same stride is tried again, since a slope usually goes on.
        move_or_restart(optimiser, state, &probe);
        return;
    }
    state->next = (double)((number + SCATTER) % neighbours);
    if (exists && probe.cost == optimiser->costs[0] && (state->has_level == 0 || random_below(&optimiser->random, 2))) {
        state->has_level = 1;
        state->level = (double)number;
    }
    if (++state->failures < (double)neighbours) return;
    const bool has_level =
        state->has_level > 0 && probe_numbered(optimiser, noted_neighbour(state->level, neighbours), &probe);
    move_or_restart(optimiser, state, has_level ? &probe : NULL);
}

static void step(Optimiser *optimiser, double progress) {
    (void)progress;
    if (optimiser->settings.steepest)
        take_steepest(optimiser, (MethodState *)optimiser->state);
    else
        try_next(optimiser, (MethodState *)optimiser->state);
}

const Method HILL_METHOD = {"hill", 1, needs, NULL, step};
