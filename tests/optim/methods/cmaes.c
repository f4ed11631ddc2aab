#include "optim/optimiser.h"
#include "tests/support/support.h"

enum { SIZE = 10, EVALUATIONS = 8000 };

// The axes' curvatures span six powers of ten. With a context, a reflection turns the axes, which couples them.
static void score_ellipsoid(void *context, const double points[], int count, uint64_t round, double costs[]) {
    (void)round;
    for (int i = 0; i < count; i++, points += SIZE) {
        double sum = 0;
        for (int d = 0; context && d < SIZE; d++) sum += points[d] - 1;
        costs[i] = 0;
        for (int d = 0; d < SIZE; d++) costs[i] += pow(1e6, d / (SIZE - 1.0)) * pow(points[d] - 1 - 2 * sum / SIZE, 2);
    }
}

static double least_cost(const Method *method, OptimiserSettings settings, bool is_coupled) {
    Dimension dimensions[SIZE];
    for (int d = 0; d < SIZE; d++) dimensions[d] = (Dimension){DIMENSION_REAL, -5, 5, -2, .step = 10.0 / 16};
    const Problem problem = {SIZE, dimensions, is_coupled ? dimensions : NULL, .score = score_ellipsoid};
    Optimiser optimiser;
    settings.restarts = 100;
    cr_assert(optimiser_init(&optimiser, method, &problem, settings, &(Error){0}));
    while (optimiser.evaluations < EVALUATIONS) optimiser_step(&optimiser, (double)optimiser.evaluations / EVALUATIONS);
    const double cost = optimiser.best_cost;
    optimiser_free(&optimiser);
    return cost;
}

Test(cmaes, a_coupled_and_badly_scaled_bowl_is_solved) {
    for (uint64_t seed = 1; seed <= 5; seed++)
        cr_expect_lt(least_cost(&CMAES_METHOD, (OptimiserSettings){.seed = seed}, true), 0.01);
    cr_expect_gt(least_cost(&HILL_METHOD, (OptimiserSettings){.seed = 1}, true), 1);
}

Test(cmaes, the_diagonal_form_learns_scales_but_not_couplings) {
    const OptimiserSettings diagonal = {.seed = 1, .diagonal = true};
    cr_expect_lt(least_cost(&CMAES_METHOD, diagonal, false), 0.01);
    cr_expect_gt(least_cost(&CMAES_METHOD, diagonal, true), 0.01);
}
