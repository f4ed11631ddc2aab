// Local beam search: of the successors of k states, keep the k best, or draw k with odds that rise with their quality.
// The successors are a sample of the neighbours.
#include <stdlib.h>

#include "base/numbers.h"
#include "optim/walker.h"

enum { DEFAULT_WIDTH = 3, SUCCESSORS_OF_EACH = 6 };
// In a stochastic beam, each successor is this much less likely than the one ranked before it.
static const double RANK_ODDS = 0.6;

static int width_of(const OptimiserSettings *settings) { return min_int(settings->population, MAX_WALKERS); }

static MemoryNeeds needs(const Problem *problem, const OptimiserSettings *settings) {
    (void)problem;
    return (MemoryNeeds){width_of(settings), 0, .walks = true};
}

// Ties go by the move, so that the order does not depend on the library's sort.
static int by_cost(const void *first, const void *second) {
    const Probe *a = first, *b = second;
    if (a->cost != b->cost) return a->cost < b->cost ? -1 : 1;
    if (a->walker != b->walker || a->index != b->index)
        return a->walker != b->walker ? a->walker - b->walker : a->index - b->index;
    return (a->value > b->value) - (a->value < b->value);
}

// Brings the drawn successors to the front, in the order drawn.
static void draw_by_rank(Optimiser *optimiser, Probe probes[], int count, int wanted) {
    for (int drawn = 0; drawn < wanted; drawn++) {
        int rank = drawn;
        while (rank + 1 < count && random_unit(&optimiser->random) < RANK_ODDS) rank++;
        const Probe chosen = probes[rank];
        memmove(&probes[drawn + 1], &probes[drawn], (size_t)(rank - drawn) * sizeof *probes);
        probes[drawn] = chosen;
    }
}

// A parent's first child takes its place. Its other children take the places of parents that have none.
static void succeed(Optimiser *optimiser, Probe heirs[], int width) {
    bool has_heir[MAX_WALKERS] = {0}, inherited[MAX_WALKERS] = {0};
    for (int i = 0; i < width; i++) has_heir[heirs[i].walker] = true;
    for (int i = 0, vacant = 0; i < width; i++) {
        const int parent = heirs[i].walker;
        if (inherited[parent]) {
            while (has_heir[vacant]) vacant++;
            walker_copy(optimiser, vacant, parent);
            heirs[i].walker = vacant++;
        }
        inherited[parent] = true;
    }
    for (int i = 0; i < width; i++) walker_move(optimiser, &heirs[i]);
}

static void answer_with_centre(Optimiser *optimiser, int width) {
    double *centre = optimiser->scratch;
    for (int i = 0; i < optimiser->problem->size; i++) {
        centre[i] = 0;
        for (int walker = 0; walker < width; walker++) centre[i] += walker_point(optimiser, walker)[i] / width;
    }
    record_answer(optimiser, centre);
}

static void step(Optimiser *optimiser, double progress) {
    (void)progress;
    const int width = optimiser->needs.points, count = min_int(width * SUCCESSORS_OF_EACH, MAX_PROBES);
    Probe probes[MAX_PROBES];
    for (int i = 0; i < count; i++)
        if (!neighbour_draw(optimiser, i % width, &probes[i])) return;
    walkers_probe(optimiser, probes, count);

    qsort(probes, (size_t)count, sizeof *probes, by_cost);
    if (optimiser->settings.stochastic) draw_by_rank(optimiser, probes, count, width);
    succeed(optimiser, probes, width);
    if (optimiser->problem->is_noisy) answer_with_centre(optimiser, width);
}

const Method BEAM_METHOD = {"beam", DEFAULT_WIDTH, needs, NULL, step};
