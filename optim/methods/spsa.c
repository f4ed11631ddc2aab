// Simultaneous perturbation stochastic approximation (SPSA): compare points on opposite sides of the centre, in a
// random direction through all dimensions at once, and move toward the better. It needs only differences, so it suits
// noisy costs.
#include "base/numbers.h"
#include "optim/methods/dual_averaging.h"
#include "optim/methods/spsa_gains.h"

enum { DEFAULT_POINTS = 32, MEMORY_STEPS = 50 };
// In the dimensions' steps: the size of the perturbation, and how far a typical difference in an exact cost moves the
// centre.
static const double FIRST_REACH = 1.5, LAST_REACH = 1, FIRST_RATE = 0.4, LAST_RATE = 0.02;
static const double MAX_EVIDENCE = 3;

// On a noisy problem, a DualAveraging follows.
typedef struct {
    double mean_square, steps_remembered; // Of the differences, which makes the rate independent of the cost's units.
    double centre[];
} MethodState;

static MemoryNeeds needs(const Problem *problem, const OptimiserSettings *settings) {
    const size_t state = state_for(sizeof(MethodState)) + (size_t)problem->size;
    const int points = max_int(settings->population / 2, 1) * 2;
    return problem->is_noisy ? (MemoryNeeds){points, state + dual_averaging_size(problem), .former_state = state}
                             : (MemoryNeeds){points, .state = state};
}

static MethodState *state_of(const Optimiser *optimiser) { return (MethodState *)optimiser->state; }

static DualAveraging *averaging_of(const Optimiser *optimiser) {
    return (DualAveraging *)point_at(optimiser, state_of(optimiser)->centre, 1);
}

static void start(Optimiser *optimiser) {
    point_copy(optimiser, state_of(optimiser)->centre, optimiser->best);
    if (optimiser->problem->is_noisy) dual_averaging_start(averaging_of(optimiser), optimiser);
}

static bool is_imported(const Problem *problem, int index) {
    return problem->contrast && problem->dimensions[index].schedule != SCHEDULE_OWN;
}

// Only an imported dimension gets a move.
static void find_gains(const Optimiser *optimiser, double reach, double progress, Gains gains[]) {
    const OptimiserSettings *settings = &optimiser->settings;
    for (int i = 0; i < optimiser->problem->size; i++) {
        const Dimension *dimension = &optimiser->problem->dimensions[i];
        gains[i] = (Gains){.perturbation = reach * dimension->step};
        if (!is_imported(optimiser->problem, i)) continue;
        gains[i] = imported_gains(dimension, optimiser->evaluations, progress);
        gains[i].perturbation *= or_one(settings->spsa_step);
        gains[i].move *= or_one(settings->spsa_rate);
    }
}

// Integers are rounded up or down by chance, so that on average the pair straddles the centre's fraction too.
static void perturb(Optimiser *optimiser, const Gains gains[], double plus[], double minus[]) {
    const double *centre = state_of(optimiser)->centre;
    for (int i = 0; i < optimiser->problem->size; i++) {
        const Dimension *dimension = &optimiser->problem->dimensions[i];
        const int sign = random_below(&optimiser->random, 2) ? 1 : -1;
        const double distance = sign * fmax(gains[i].perturbation, least_perturbation(dimension));
        const double rounding = dimension->kind == DIMENSION_REAL ? 0 : random_unit(&optimiser->random) - 0.5;
        plus[i] = dimension_fit(dimension, centre[i] + rounding + distance);
        minus[i] = dimension_fit(dimension, centre[i] + rounding - distance);
    }
}

static void find_differences(Optimiser *optimiser, int pairs, double differences[]) {
    if (optimiser->problem->contrast) {
        contrast_points(optimiser, differences);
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

// The evidence is each difference over a typical one, within a limit.
static void weigh(MethodState *state, const double differences[], int pairs, double evidence[]) {
    const double typical = typical_difference(state, differences, pairs);
    for (int pair = 0; pair < pairs; pair++)
        evidence[pair] =
            differences[pair] == 0 ? 0 : clamp_real(differences[pair] / typical, -MAX_EVIDENCE, MAX_EVIDENCE);
}

static void descend(Optimiser *optimiser, const double evidence[], int pairs, double rate) {
    const Problem *problem = optimiser->problem;
    double *centre = state_of(optimiser)->centre;
    for (int pair = 0; pair < pairs; pair++) {
        const double *plus = point_at(optimiser, optimiser->points, 2 * pair), *minus = plus + problem->size;
        for (int i = 0; i < problem->size; i++) centre[i] -= rate * evidence[pair] * (plus[i] - minus[i]);
    }
    for (int i = 0; i < problem->size; i++) centre[i] = dimension_clamp(&problem->dimensions[i], centre[i]);
    record_answer(optimiser, centre);
}

// Wins less losses, for the points with the greater value in that dimension.
static double net_wins(const Optimiser *optimiser, const double differences[], int index) {
    double wins = 0;
    for (int pair = 0; pair < optimiser->needs.points / 2; pair++) {
        const double *plus = point_at(optimiser, optimiser->points, 2 * pair), *minus = plus + optimiser->problem->size;
        wins += GAMES_IN_A_PAIR * differences[pair] * ((plus[index] < minus[index]) - (plus[index] > minus[index]));
    }
    return wins;
}

static void descend_through_noise(Optimiser *optimiser, const Gains gains[], const double differences[],
                                  const double evidence[], double next_centre[]) {
    const Problem *problem = optimiser->problem;
    double *centre = state_of(optimiser)->centre;
    point_copy(optimiser, next_centre, centre);
    dual_averaging_update(averaging_of(optimiser), optimiser, evidence, or_one(optimiser->settings.spsa_rate),
                          next_centre);
    for (int i = 0; i < problem->size; i++) {
        if (!is_imported(problem, i)) continue;
        const Dimension *dimension = &problem->dimensions[i];
        next_centre[i] = dimension_clamp(dimension, centre[i] + gains[i].move * net_wins(optimiser, differences, i));
        optimiser->best[i] = dimension_fit(dimension, next_centre[i]);
    }
    point_copy(optimiser, centre, next_centre);
}

static void step(Optimiser *optimiser, double progress) {
    const Problem *problem = optimiser->problem;
    const int pairs = optimiser->needs.points / 2;
    double *differences = optimiser->scratch, *evidence = differences + pairs, *next_centre = evidence + pairs;
    Gains *gains = (Gains *)(next_centre + problem->size);
    const double boldness = boldness_for(problem);
    const double reach =
        fade(FIRST_REACH * boldness, LAST_REACH * sqrt(boldness), progress) * or_one(optimiser->settings.spsa_step);
    find_gains(optimiser, reach, progress, gains);
    for (int pair = 0; pair < pairs; pair++)
        perturb(optimiser, gains, point_at(optimiser, optimiser->points, 2 * pair),
                point_at(optimiser, optimiser->points, 2 * pair + 1));
    find_differences(optimiser, pairs, differences);
    weigh(state_of(optimiser), differences, pairs, evidence);
    if (problem->is_noisy)
        descend_through_noise(optimiser, gains, differences, evidence, next_centre);
    else
        descend(optimiser, evidence, pairs,
                fade(FIRST_RATE, LAST_RATE, progress) * or_one(optimiser->settings.spsa_rate) / sqrt(pairs) /
                    (2 * reach));
}

const Method SPSA_METHOD = {"spsa", DEFAULT_POINTS, needs, start, step};
