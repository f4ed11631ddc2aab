// Tabu search: always move to the best neighbour that does not undo a recent move, even if it is worse. Where the
// neighbours are many, it looks at a sample of them.
#include "base/numbers.h"
#include "optim/walker.h"

enum { MAX_TENURE = 12, DEFAULT_SAMPLE = 16 };

// One for each dimension.
typedef struct {
    double left;  // The value that it last left.
    double until; // The step from which it may go back.
} TabuEntry;

static MemoryNeeds needs(const Problem *problem, const OptimiserSettings *settings) {
    (void)settings;
    return (MemoryNeeds){1, state_for((size_t)problem->size * sizeof(TabuEntry)), .walks = true};
}

static bool is_tabu(const Optimiser *optimiser, const Probe *probe) {
    const TabuEntry *entry = (const TabuEntry *)optimiser->state + probe->index;
    const double now = walker_point(optimiser, 0)[probe->index];
    const bool undoes = optimiser->problem->dimensions[probe->index].kind == DIMENSION_CHOICE
                            ? probe->value == entry->left
                            : (probe->value > now) == (entry->left > now);
    const bool breaks_record = !optimiser->problem->is_noisy && probe->cost < optimiser->best_cost;
    return undoes && (double)optimiser->steps < entry->until && !breaks_record;
}

static void step(Optimiser *optimiser, double progress) {
    (void)progress;
    const int count = min_int(optimiser->settings.population, MAX_PROBES);
    Probe probes[MAX_PROBES];
    for (int i = 0; i < count; i++)
        if (!neighbour_draw(optimiser, 0, &probes[i])) return;
    walkers_probe(optimiser, probes, count);

    const Probe *best = NULL;
    for (const Probe *probe = probes; probe < probes + count; probe++)
        if (probe->cost < (best ? best->cost : WORST_COST) && !is_tabu(optimiser, probe)) best = probe;
    if (!best) return;

    // A tenure that varies keeps the search out of cycles of just that length.
    const int tenure = 2 + random_below(&optimiser->random, min_int(optimiser->problem->size, MAX_TENURE));
    ((TabuEntry *)optimiser->state)[best->index] =
        (TabuEntry){walker_point(optimiser, 0)[best->index], (double)(optimiser->steps + tenure)};
    walker_move(optimiser, best);
}

const Method TABU_METHOD = {"tabu", DEFAULT_SAMPLE, needs, NULL, step};
