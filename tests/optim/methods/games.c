// SPSA and CMA-ES on a problem with `contrast`.
#include "optim/optimiser.h"
#include "tests/support/support.h"

enum { SIZE = 3, PAIRS = 8, ITERATIONS = 50 };

static const Dimension DIMENSIONS[SIZE] = {{DIMENSION_REAL, -1000, 1000, 10, 4, SCHEDULE_OPENBENCH, 0.002},
                                           {DIMENSION_REAL, -1000, 1000, 20, 6, .schedule = SCHEDULE_WEATHER_FACTORY},
                                           {DIMENSION_INTEGER, -1000, 1000, 30, .step = 5}};

// The greater sum wins one game of the pair, and the other is drawn.
static void contrast(void *context, const double pairs[], int pair_count, uint64_t round, double differences[]) {
    (void)context, (void)round;
    for (int pair = 0; pair < pair_count; pair++, pairs += SIZE + SIZE) {
        double lead = 0;
        for (int i = 0; i < SIZE; i++) lead += pairs[i] - pairs[SIZE + i];
        differences[pair] = lead > 0 ? -0.5 : 0.5;
    }
}

static const Problem GAMES = {SIZE, DIMENSIONS, .is_noisy = true, .contrast = contrast};

static void start(Optimiser *optimiser, const Method *method) {
    cr_assert(optimiser_init(optimiser, method, &GAMES, (OptimiserSettings){.population = 2 * PAIRS}, &(Error){0}));
}

// The last step must have compared `before` +/- c, and moved by a / c for each game won more than lost.
static void expect_spall_step(const Optimiser *optimiser, int index, double before, double c, double a) {
    double expected = before;
    for (const double *pair = optimiser->points; pair < optimiser->costs; pair += SIZE + SIZE) {
        double difference;
        contrast(NULL, pair, 1, 0, &difference);
        cr_assert_float_eq(fabs(pair[index] - before), c, 1e-9);
        cr_assert_float_eq(pair[index] + pair[SIZE + index], 2 * before, 1e-9);
        expected += a / c * (difference < 0 ? 1 : -1) * (pair[index] > before ? 1 : -1);
    }
    cr_assert_float_eq(optimiser->best[index], expected, 1e-9);
}

Test(imported_gains, each_value_follows_the_rule_of_its_own_tuner) {
    Optimiser optimiser;
    start(&optimiser, &SPSA_METHOD);
    optimiser_step(&optimiser, 0);
    const double c_end = DIMENSIONS[0].step, r_end = DIMENSIONS[0].rate, step = DIMENSIONS[1].step;
    const double c = c_end * pow(ITERATIONS, 0.101), a = r_end * c_end * c_end * pow(1.1 * ITERATIONS, 0.602);
    for (int k = 2; k <= ITERATIONS; k++) {
        const double before[] = {optimiser.best[0], optimiser.best[1]}, games = 2.0 * PAIRS * k;
        optimiser_step(&optimiser, (k - 1.0) / ITERATIONS);
        expect_spall_step(&optimiser, 0, before[0], c / pow(k, 0.101), a / pow(0.1 * ITERATIONS + k, 0.602));
        expect_spall_step(&optimiser, 1, before[1], step / pow(games, 0.102),
                          step * step / pow(0.1 * 2 * PAIRS * ITERATIONS + games, 0.601));
    }
    cr_expect_gt(optimiser.best[2], DIMENSIONS[2].start);
    optimiser_free(&optimiser);
}

// Without a contrast or noise, a method has the state that it formerly had on games too.
static void expect_resumed(const Method *method, SavedLayout layout) {
    const Problem exact = {SIZE, .dimensions = DIMENSIONS};
    const double answer[SIZE] = {500, 500, 500};
    Optimiser saver, resumed;
    cr_assert(optimiser_init(&saver, method, layout == LAYOUT_FORMER ? &exact : &GAMES,
                             (OptimiserSettings){.population = 2 * PAIRS, .from = answer}, &(Error){0}));
    if (layout == LAYOUT_CURRENT) optimiser_step(&saver, 0);
    Buffer saved = {0};
    optimiser_save(&saver, &saved);
    BinaryReader in = {.rest = buffer_text(&saved)};
    start(&resumed, method);
    cr_assert(optimiser_restore(&resumed, &in, layout) && binary_is_spent(&in));
    optimiser_step(&resumed, 0.5);
    for (int i = 0; i < SIZE; i++) cr_expect_float_eq(resumed.best[i], answer[i], 10 * DIMENSIONS[i].step);
    if (layout == LAYOUT_CURRENT) {
        optimiser_step(&saver, 0.5);
        cr_expect_arr_eq(resumed.best, saver.best, sizeof answer);
    }
    buffer_free(&saved);
    optimiser_free(&saver);
    optimiser_free(&resumed);
}

Test(methods, a_run_on_games_resumes_from_either_layout) {
    for (SavedLayout layout = LAYOUT_CURRENT; layout <= LAYOUT_FORMER; layout++) {
        expect_resumed(&SPSA_METHOD, layout);
        expect_resumed(&CMAES_METHOD, layout);
    }
}
