#include <stdlib.h>

#include "base/numbers.h"
#include "optim/method.h"
#include "optim/walker.h"

const Method *const METHODS[METHOD_COUNT] = {&ADAM_METHOD,    &SPSA_METHOD,     &HILL_METHOD,
                                             &TABU_METHOD,    &ANNEAL_METHOD,   &BEAM_METHOD,
                                             &GENETIC_METHOD, &CULTURAL_METHOD, &CMAES_METHOD};

// The answer, the points, their costs and the method's state lie in one block, in that order.
static size_t saved_count(const Optimiser *optimiser) {
    const size_t points = (size_t)optimiser->needs.points;
    return (1 + points) * (size_t)optimiser->problem->size + points + optimiser->needs.state;
}

bool optimiser_init(Optimiser *optimiser, const Method *method, const Problem *problem, OptimiserSettings settings,
                    Error *error) {
    if (!settings.population) settings.population = method->default_population;
    *optimiser = (Optimiser){method,
                             problem,
                             settings,
                             method->needs(problem, &settings),
                             .random = {settings.seed},
                             .best_cost = WORST_COST};
    const int points = optimiser->needs.points;
    optimiser->best = calloc(saved_count(optimiser), sizeof(double));
    optimiser->scratch = calloc((size_t)(MAX_PROBES + points) * ((size_t)problem->size + 1), sizeof(double));
    if (!optimiser->best || !optimiser->scratch) return FAIL(error, "out of memory");
    optimiser->points = point_at(optimiser, optimiser->best, 1);
    optimiser->costs = point_at(optimiser, optimiser->points, points);
    optimiser->state = optimiser->costs + points;

    for (int i = 0; i < problem->size; i++)
        optimiser->best[i] = settings.from ? settings.from[i] : problem->dimensions[i].start;
    for (int i = 0; i < points; i++) {
        double *point = point_at(optimiser, optimiser->points, i);
        point_copy(optimiser, point, optimiser->best);
        if (settings.random_start) point_randomise(optimiser, point);
    }
    if (method->start) method->start(optimiser);
    return true;
}

void optimiser_free(Optimiser *optimiser) {
    free(optimiser->best);
    free(optimiser->scratch);
}

void optimiser_step(Optimiser *optimiser, double progress) {
    // Placing walkers takes evaluations, which may be slow or abandoned, so it is a step of its own.
    if (optimiser->needs.walks && optimiser->steps == 0)
        for (int walker = 0; walker < optimiser->needs.points; walker++) walker_place(optimiser, walker);
    else
        optimiser->method->step(optimiser, progress);
    optimiser->steps++;
    optimiser->finished |= optimiser->problem->has_goal && optimiser->best_cost <= 0;
}

void optimiser_save(const Optimiser *optimiser, Buffer *out) {
    binary_put(out, optimiser->random.state, 8);
    binary_put(out, (uint64_t)optimiser->steps, 8);
    binary_put(out, (uint64_t)optimiser->moves, 8);
    binary_put(out, (uint64_t)optimiser->evaluations, 8);
    binary_put(out, optimiser->finished, 1);
    binary_put_double(out, optimiser->best_cost);
    for (size_t i = 0; i < saved_count(optimiser); i++) binary_put_double(out, optimiser->best[i]);
}

// A checksum shows only that nothing changed on the way. These are the states that a run can be in.
static bool is_possible(const Optimiser *optimiser) {
    const int64_t counts[] = {optimiser->steps, optimiser->moves, optimiser->evaluations};
    for (size_t i = 0; i < COUNT_OF(counts); i++)
        if (counts[i] < 0 || counts[i] > INT64_MAX / 2) return false;
    for (size_t i = 0; i < saved_count(optimiser); i++)
        if (!(fabs(optimiser->best[i]) <= WORST_COST * WORST_COST)) return false;
    for (const double *value = optimiser->best; value < optimiser->costs; value++) {
        const Dimension *dimension =
            &optimiser->problem->dimensions[(value - optimiser->best) % optimiser->problem->size];
        if (*value < dimension->min || *value > dimension->max) return false;
    }
    return !isnan(optimiser->best_cost);
}

// The state belongs to a rule that the method no longer follows, so it starts afresh from the answer.
static void replace_former_state(Optimiser *optimiser, BinaryReader *in) {
    for (size_t i = 0; i < optimiser->needs.former_state; i++) binary_take_double(in);
    memset(optimiser->state, 0, optimiser->needs.state * sizeof *optimiser->state);
    optimiser->method->start(optimiser);
}

bool optimiser_restore(Optimiser *optimiser, BinaryReader *in, SavedLayout layout) {
    optimiser->random.state = binary_take(in, 8);
    optimiser->steps = (int64_t)binary_take(in, 8);
    optimiser->moves = (int64_t)binary_take(in, 8);
    optimiser->evaluations = (int64_t)binary_take(in, 8);
    optimiser->finished = binary_take(in, 1);
    optimiser->best_cost = binary_take_double(in);
    for (double *value = optimiser->best; value < optimiser->state; value++) *value = binary_take_double(in);
    if (layout == LAYOUT_FORMER && optimiser->needs.former_state)
        replace_former_state(optimiser, in);
    else
        for (size_t i = 0; i < optimiser->needs.state; i++) optimiser->state[i] = binary_take_double(in);
    if (in->overran || !is_possible(optimiser)) return false;

    const Problem *problem = optimiser->problem;
    for (int walker = 0; optimiser->needs.walks && problem->incremental && walker < optimiser->needs.points; walker++)
        problem->incremental->place(problem->context, walker, point_at(optimiser, optimiser->points, walker));
    return true;
}

void point_randomise(Optimiser *optimiser, double point[]) {
    for (int i = 0; i < optimiser->problem->size; i++) {
        const Dimension *dimension = &optimiser->problem->dimensions[i];
        const double edge = dimension->kind == DIMENSION_REAL ? 0 : 0.5,
                     width = dimension->max - dimension->min + 2 * edge;
        point[i] = dimension_fit(dimension, dimension->min - edge + width * random_unit(&optimiser->random));
    }
}

void score_points(Optimiser *optimiser, const double points[], int count, double costs[]) {
    optimiser->problem->score(optimiser->problem->context, points, count, (uint64_t)optimiser->steps, costs);
    optimiser->evaluations += count;
}

void contrast_points(Optimiser *optimiser, double differences[]) {
    const Problem *problem = optimiser->problem;
    const int pairs = optimiser->needs.points / 2;
    problem->contrast(problem->context, optimiser->points, pairs, (uint64_t)optimiser->steps, differences);
    optimiser->evaluations += pairs;
}

void offer_answer(Optimiser *optimiser, const double point[], double cost) {
    if (cost >= (optimiser->problem->is_noisy ? WORST_COST : optimiser->best_cost)) return;
    optimiser->best_cost = cost;
    point_copy(optimiser, optimiser->best, point);
}

void record_answer(Optimiser *optimiser, const double centre[]) {
    const Problem *problem = optimiser->problem;
    for (int i = 0; i < problem->size; i++) optimiser->best[i] = dimension_fit(&problem->dimensions[i], centre[i]);
}
