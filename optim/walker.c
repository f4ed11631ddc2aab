#include "optim/walker.h"

#include "base/numbers.h"

enum { STRIDES = 6, MAX_STRIDE_IN_STEPS = 4, MAX_DRAWS = 1000 };

static int moves_per_dimension(const Problem *problem) {
    const Dimension *first = problem->dimensions;
    return first->kind == DIMENSION_CHOICE ? (int)(first->max - first->min) + 1 : 2 * STRIDES;
}

int64_t neighbour_count(const Problem *problem) { return (int64_t)problem->size * moves_per_dimension(problem); }

// Zero where an integer's stride would repeat a longer one's.
static double stride_of(const Dimension *dimension, int rung) {
    if (dimension->kind == DIMENSION_REAL) return MAX_STRIDE_IN_STEPS * dimension->step / (1 << rung);
    const int longest = (int)clamp_real(MAX_STRIDE_IN_STEPS * dimension->step, 1, INT32_MAX);
    return longest >> rung;
}

bool neighbour_numbered(const Optimiser *optimiser, int walker, int64_t number, Probe *probe) {
    const Problem *problem = optimiser->problem;
    const int index = (int)(number % problem->size), move = (int)(number / problem->size);
    const Dimension *dimension = &problem->dimensions[index];
    const double now = walker_point(optimiser, walker)[index];
    const double value = dimension->kind == DIMENSION_CHOICE
                             ? dimension->min + move
                             : now + stride_of(dimension, move / 2) * (move % 2 ? 1 : -1);
    *probe = (Probe){.walker = walker, .index = index, .value = value};
    return value != now && value >= dimension->min && value <= dimension->max;
}

bool neighbour_draw(Optimiser *optimiser, int walker, Probe *probe) {
    const uint64_t count = (uint64_t)neighbour_count(optimiser->problem);
    for (int draw = 0; draw < MAX_DRAWS; draw++)
        if (neighbour_numbered(optimiser, walker, (int64_t)random_index(&optimiser->random, count), probe)) return true;
    optimiser->finished = true;
    return false;
}

void walker_place(Optimiser *optimiser, int walker) {
    const Problem *problem = optimiser->problem;
    const double *point = walker_point(optimiser, walker);
    if (problem->incremental) {
        optimiser->costs[walker] = problem->incremental->place(problem->context, walker, point);
        optimiser->evaluations++;
    } else if (!problem->is_noisy) {
        score_points(optimiser, point, 1, &optimiser->costs[walker]);
    } else {
        return; // Each probe evaluates it anyway.
    }
    offer_answer(optimiser, point, optimiser->costs[walker]);
}

static void probe_whole_points(Optimiser *optimiser, Probe probes[], int count) {
    int walkers = 0;
    for (int i = 0; optimiser->problem->is_noisy && i < count; i++) walkers = max_int(walkers, probes[i].walker + 1);
    double *points = optimiser->scratch, *costs = point_at(optimiser, points, walkers + count);
    for (int i = 0; i < walkers + count; i++) {
        double *point = point_at(optimiser, points, i);
        point_copy(optimiser, point, walker_point(optimiser, i < count ? probes[i].walker : i - count));
        if (i < count) point[probes[i].index] = probes[i].value;
    }
    score_points(optimiser, points, walkers + count, costs);
    for (int i = 0; i < count; i++) probes[i].cost = costs[i];
    for (int walker = 0; walker < walkers; walker++) optimiser->costs[walker] = costs[count + walker];
}

void walkers_probe(Optimiser *optimiser, Probe probes[], int count) {
    const Problem *problem = optimiser->problem;
    if (count == 0) return;
    if (problem->incremental) {
        problem->incremental->probe(problem->context, optimiser->points, probes, count);
        optimiser->evaluations += count;
    } else {
        probe_whole_points(optimiser, probes, count);
    }
}

void walker_move(Optimiser *optimiser, const Probe *probe) {
    const Problem *problem = optimiser->problem;
    if (problem->incremental) problem->incremental->move(problem->context, optimiser->points, probe);
    double *point = walker_point(optimiser, probe->walker);
    point[probe->index] = probe->value;
    optimiser->costs[probe->walker] = probe->cost;
    optimiser->moves++;
    offer_answer(optimiser, point, probe->cost);
}

void walker_copy(Optimiser *optimiser, int to, int from) {
    const Problem *problem = optimiser->problem;
    if (problem->incremental) problem->incremental->copy(problem->context, to, from);
    point_copy(optimiser, walker_point(optimiser, to), walker_point(optimiser, from));
    optimiser->costs[to] = optimiser->costs[from];
}
