// Simultaneous perturbation stochastic approximation (SPSA): compare points on opposite sides of the centre, in a
// random direction through all dimensions at once, and move toward the better. It needs only differences, so it suits
// noisy costs.
#include "base/numbers.h"
#include "optim/method.h"

enum { DEFAULT_POINTS = 32, MEMORY_STEPS = 50 };
// In the dimensions' steps: the size of the perturbation, and how far a typical difference in cost moves the centre.
static const double FIRST_REACH = 1.5, LAST_REACH = 1, FIRST_RATE = 0.4, LAST_RATE = 0.02;
static const double MAX_EVIDENCE = 3;
// The harm of a perturbation, and of a step that is only noise, grows with the dimensions. So fewer than this many can
// afford larger ones, which is what lets a short run get through noise.
static const double MANY_DIMENSIONS = 32, MAX_BOLDNESS = 3;

typedef struct {
    double mean_square, steps_remembered; // Of the differences, which makes the rate independent of the cost's units.
    double centre[];
} MethodState;

static MemoryNeeds needs(const Problem *problem, const OptimiserSettings *settings) {
    return (MemoryNeeds){max_int(settings->population / 2, 1) * 2,
                         state_for(sizeof(MethodState)) + (size_t)problem->size, false};
}

static void start(Optimiser *optimiser) {
    point_copy(optimiser, ((MethodState *)optimiser->state)->centre, optimiser->points);
}

// Integers are rounded up or down by chance, so that on average the pair straddles the centre's fraction too.
static void perturb(Optimiser *optimiser, const double centre[], double reach, double plus[], double minus[]) {
    for (int i = 0; i < optimiser->problem->size; i++) {
        const Dimension *dimension = &optimiser->problem->dimensions[i];
        const bool is_real = dimension->kind == DIMENSION_REAL;
        const int sign = random_below(&optimiser->random, 2) ? 1 : -1;
        const double distance = sign * fmax(reach * dimension->step, is_real ? 0 : 0.5);
        const double rounding = is_real ? 0 : random_unit(&optimiser->random) - 0.5;
        plus[i] = dimension_fit(dimension, centre[i] + rounding + distance);
        minus[i] = dimension_fit(dimension, centre[i] + rounding - distance);
    }
}

static void find_differences(Optimiser *optimiser, int pairs, double differences[]) {
    const Problem *problem = optimiser->problem;
    if (problem->contrast) {
        problem->contrast(problem->context, optimiser->points, pairs, (uint64_t)optimiser->steps, differences);
        optimiser->evaluations += pairs;
        return;
    }
    score_points(optimiser, optimiser->points, 2 * pairs, optimiser->costs);
    for (size_t pair = 0; pair < (size_t)pairs; pair++)
        differences[pair] = optimiser->costs[2 * pair] - optimiser->costs[2 * pair + 1];
    optimiser->best_cost = (optimiser->costs[0] + optimiser->costs[1]) / 2;
}

static double typical_difference(MethodState *state, const double differences[], int pairs) {
    double sum = 0;
    for (int pair = 0; pair < pairs; pair++)
        if (fabs(differences[pair]) < WORST_COST / 2) sum += differences[pair] * differences[pair];
    state->steps_remembered = fmin(state->steps_remembered + 1, MEMORY_STEPS);
    state->mean_square += (sum / pairs - state->mean_square) / state->steps_remembered;
    return sqrt(state->mean_square);
}

static void step(Optimiser *optimiser, double progress) {
    MethodState *state = (MethodState *)optimiser->state;
    const int pairs = optimiser->needs.points / 2;
    const Problem *problem = optimiser->problem;
    const double boldness = problem->is_noisy ? clamp_real(sqrt(MANY_DIMENSIONS / problem->size), 1, MAX_BOLDNESS) : 1;
    const double reach =
        fade(FIRST_REACH * boldness, LAST_REACH * sqrt(boldness), progress) * or_one(optimiser->settings.spsa_step);
    for (int pair = 0; pair < pairs; pair++)
        perturb(optimiser, state->centre, reach, point_at(optimiser, optimiser->points, 2 * pair),
                point_at(optimiser, optimiser->points, 2 * pair + 1));
    double *differences = optimiser->scratch;
    find_differences(optimiser, pairs, differences);

    const double typical = typical_difference(state, differences, pairs);
    const double rate = fade(FIRST_RATE, LAST_RATE, progress) * boldness * or_one(optimiser->settings.spsa_rate) /
                        sqrt(pairs) / (2 * reach);
    for (int pair = 0; pair < pairs; pair++) {
        if (differences[pair] == 0) continue;
        const double evidence = copysign(fmin(fabs(differences[pair]) / typical, MAX_EVIDENCE), differences[pair]);
        const double *plus = point_at(optimiser, optimiser->points, 2 * pair), *minus = plus + optimiser->problem->size;
        for (int i = 0; i < optimiser->problem->size; i++) state->centre[i] -= rate * evidence * (plus[i] - minus[i]);
    }
    for (int i = 0; i < optimiser->problem->size; i++)
        state->centre[i] = dimension_clamp(&optimiser->problem->dimensions[i], state->centre[i]);
    record_answer(optimiser, state->centre);
}

const Method SPSA_METHOD = {"spsa", DEFAULT_POINTS, needs, start, step};
