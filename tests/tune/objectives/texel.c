// The fast paths of Texel tuning, each checked against another.
#include "tune/objectives/texel.h"

#include "tests/support/tuning.h"

static struct {
    Dataset data;
    Tunables start;
    ParameterSpace space;
    WorkContext work_context;
    Objective *objective;
    double point[2 * TERM_COUNT];
} fit;

static void set_up(void) {
    Error error;
    fit.data = dataset_of(SHALLOW_GAMES);
    fit.work_context.pool = pool_create(3, &error);
    cr_assert(tunables_init(&fit.start, &error) &&
              parameter_space_choose(&fit.space, &fit.start, CHESS_GAME, "linear", &error));
    tunables_use_net(&fit.start, false);
    fit.objective =
        texel_objective(&fit.space, &(TexelRequest){&fit.data, &fit.start, 0.5, 150, 1}, &fit.work_context, &error);
    cr_assert(fit.objective);
    Random random = {18};
    for (int i = 0; i < fit.space.size; i++)
        fit.point[i] = fit.space.dimensions[i].start + random_below(&random, 11) - 5;
}

static void tear_down(void) {
    objective_destroy(fit.objective);
    parameter_space_free(&fit.space);
    tunables_free(&fit.start);
    pool_destroy(fit.work_context.pool);
    dataset_free(&fit.data);
}

TestSuite(texel, .init = set_up, .fini = tear_down);

static double cost_now(void) {
    double cost = 0;
    fit.objective->problem.score(fit.objective, fit.point, 1, 0, &cost);
    return cost;
}

Test(texel, the_gradient_matches_finite_differences) {
    float gradient[2 * TERM_COUNT];
    fit.objective->problem.gradient(fit.objective, fit.point, 0, gradient);
    int telling = 0;
    for (int i = 0; i < fit.space.size; i += 7) {
        fit.point[i] += 1;
        const double above = cost_now();
        fit.point[i] -= 2;
        const double slope = (above - cost_now()) / 2;
        fit.point[i] += 1;
        cr_expect_float_eq(gradient[i], slope, 0.01 * fabs(slope) + 2e-8, "%s", fit.space.slots[i].name.text);
        telling += fabs(slope) > 1e-6;
    }
    cr_expect_gt(telling, 10);
}

Test(texel, candidate_batches_and_the_index_agree_with_the_real_evaluation) {
    const double real = fit.objective->measure(fit.objective, fit.point).training;
    cr_expect_float_eq(cost_now(), real, real / 50);
    cr_expect_float_eq(fit.objective->problem.incremental->place(fit.objective, 0, fit.point), cost_now(), real / 1000);
}

Test(texel, many_steps_leave_exactly_the_cost_of_a_fresh_start) {
    const IncrementalCost *incremental = fit.objective->problem.incremental;
    incremental->place(fit.objective, 0, fit.point);
    Random random = {19};
    Probe probe;
    for (int step = 0; step < 500; step++) {
        probe = (Probe){.index = random_below(&random, fit.space.size)};
        probe.value = fit.point[probe.index] + random_below(&random, 41) - 20;
        incremental->probe(fit.objective, fit.point, &probe, 1);
        incremental->move(fit.objective, fit.point, &probe);
        fit.point[probe.index] = probe.value;
    }
    cr_expect_eq(incremental->place(fit.objective, 1, fit.point), probe.cost);
}
