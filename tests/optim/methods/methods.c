#include "optim/beliefs.h"
#include "tests/support/support.h"

enum { SIZE = 4, EVALUATIONS = 8000 };

static const Dimension DIMENSIONS[SIZE] = {{DIMENSION_INTEGER, -100, 100, 0, .step = 8},
                                           {DIMENSION_INTEGER, 0, 50, 10, .step = 4},
                                           {DIMENSION_REAL, -1, 1, 0, .step = 0.125},
                                           {DIMENSION_INTEGER, 0, 20, 5, .step = 2}};
// The last lies beyond its range, whose edge is then the best.
static const double BOTTOM[SIZE] = {-37, 31, 0.5, 25};

static double height(const double point[]) {
    double sum = 0;
    for (int i = 0; i < SIZE; i++) {
        if (point[i] != dimension_fit(&DIMENSIONS[i], point[i]))
            cr_assert_fail("%g is not allowed in dimension %d", point[i], i);
        sum += pow((point[i] - BOTTOM[i]) / DIMENSIONS[i].step, 2);
    }
    return sum - pow((20 - BOTTOM[3]) / DIMENSIONS[3].step, 2);
}

// The context, if there is one, is a generator of noise. One band of the space cannot be scored.
static void score_bowl(void *context, const double points[], int count, uint64_t round, double costs[]) {
    (void)round;
    for (int i = 0; i < count; i++, points += SIZE)
        costs[i] = points[0] > 6 ? WORST_COST : height(points) + (context ? 3 * random_normal(context) : 0);
}

static const Problem BOWL = {.size = SIZE, .dimensions = DIMENSIONS, .score = score_bowl};

static const struct {
    const Method *method;
    OptimiserSettings settings;
} VARIANTS[] = {
    {&SPSA_METHOD, {0}},
    {&HILL_METHOD, {.sideways = 5, .restarts = 1000}},
    {&HILL_METHOD, {.steepest = true, .restarts = 1000}},
    {&TABU_METHOD, {0}},
    {&ANNEAL_METHOD, {.cooling = COOLING_GEOMETRIC}},
    {&ANNEAL_METHOD, {.cooling = COOLING_LINEAR}},
    {&ANNEAL_METHOD, {.cooling = COOLING_INVERSE}},
    {&BEAM_METHOD, {0}},
    {&BEAM_METHOD, {.stochastic = true}},
    {&GENETIC_METHOD, {.encoding = GENES_REAL}},
    {&GENETIC_METHOD, {.encoding = GENES_INTEGER, .selection = SELECTION_ROULETTE}},
    {&GENETIC_METHOD, {.encoding = GENES_BINARY}},
    {&CULTURAL_METHOD, {0}},
    {&CMAES_METHOD, {.restarts = 1000}},
    {&CMAES_METHOD, {.restarts = 1000, .diagonal = true}},
};

static void start(Optimiser *optimiser, size_t variant, const Problem *problem) {
    cr_assert(optimiser_init(optimiser, VARIANTS[variant].method, problem, VARIANTS[variant].settings, &(Error){0}));
}

static void run_until(Optimiser *optimiser, int64_t evaluations) {
    while (optimiser->evaluations < evaluations && !optimiser->finished)
        optimiser_step(optimiser, (double)optimiser->evaluations / EVALUATIONS);
}

static void expect_all_get_below(const Problem *problem, double limit) {
    for (size_t variant = 0; variant < COUNT_OF(VARIANTS); variant++) {
        Optimiser optimiser;
        start(&optimiser, variant, problem);
        run_until(&optimiser, EVALUATIONS);
        cr_expect_lt(height(optimiser.best), limit, "variant %zu ends at %g", variant, height(optimiser.best));
        optimiser_free(&optimiser);
    }
}

// The start is at 158.
Test(methods, every_variant_finds_the_bottom_of_a_bowl) { expect_all_get_below(&BOWL, 0.6); }

Test(methods, every_variant_gets_near_it_through_noise) {
    Problem noisy = BOWL;
    noisy.context = &(Random){15};
    noisy.is_noisy = true;
    expect_all_get_below(&noisy, 25);
}

Test(methods, a_restored_run_ends_as_an_unbroken_one) {
    for (size_t variant = 0; variant < COUNT_OF(VARIANTS); variant++) {
        Optimiser unbroken, resumed;
        Buffer midway = {0}, ends[2] = {0};
        start(&unbroken, variant, &BOWL);
        start(&resumed, variant, &BOWL);
        run_until(&unbroken, 300);
        optimiser_save(&unbroken, &midway);
        cr_assert(optimiser_restore(&resumed, &(BinaryReader){.rest = buffer_text(&midway)}, LAYOUT_CURRENT));
        run_until(&unbroken, 900);
        run_until(&resumed, 900);
        optimiser_save(&unbroken, &ends[0]);
        optimiser_save(&resumed, &ends[1]);
        cr_expect_arr_eq(ends[0].bytes, ends[1].bytes, ends[0].size, "variant %zu", variant);
        buffer_free(&midway);
        buffer_free(&ends[0]);
        buffer_free(&ends[1]);
        optimiser_free(&unbroken);
        optimiser_free(&resumed);
    }
}

static bool survives_saving(Optimiser *optimiser) {
    Buffer saved = {0};
    optimiser_save(optimiser, &saved);
    const bool restored = optimiser_restore(optimiser, &(BinaryReader){.rest = buffer_text(&saved)}, LAYOUT_CURRENT);
    buffer_free(&saved);
    return restored;
}

static void score_slope(void *context, const double points[], int count, uint64_t round, double costs[]) {
    (void)context, (void)round;
    for (int i = 0; i < count; i++) costs[i] = -points[i];
}

// The range leaves out zero, which is what unused memory holds. Means of its best end are rounded upward.
Test(methods, only_a_possible_state_is_restored) {
    enum { STEPS = 200 };
    const Dimension dimension = {.kind = DIMENSION_REAL, .min = 0.1, .max = 0.9, .start = 0.9, .step = 0.05};
    const Problem slope = {.size = 1, .dimensions = &dimension, .score = score_slope};
    for (size_t variant = 0; variant < COUNT_OF(VARIANTS); variant++) {
        Optimiser optimiser;
        start(&optimiser, variant, &slope);
        for (int step = 0; step < STEPS && !optimiser.finished; step++) {
            cr_assert(survives_saving(&optimiser), "variant %zu at step %d", variant, step);
            optimiser_step(&optimiser, (double)step / STEPS);
        }
        const double impossible[] = {NAN, INFINITY, 0, 1};
        for (size_t i = 0; i < COUNT_OF(impossible); i++) {
            optimiser.points[0] = impossible[i];
            cr_expect_not(survives_saving(&optimiser), "variant %zu with %g", variant, impossible[i]);
        }
        optimiser_free(&optimiser);
    }
}

Test(genes, the_textbook_code_decodes) { cr_expect_float_eq(gene_decode(0xa3, 2.5, 20.5), 13.9609, 1e-4); }

Test(genes, order_operators_keep_a_permutation) {
    Dimension places[9];
    for (int i = 0; i < 9; i++) places[i] = (Dimension){DIMENSION_CHOICE, 0, 8, 0, .step = 1};
    const Breeder breeder = {&(Problem){.size = 9, .dimensions = places}, GENES_ORDER, &(Random){16}};
    for (int round = 0; round < 500; round++) {
        double mother[9], father[9], child[9];
        genes_shuffle(&breeder, mother);
        genes_shuffle(&breeder, father);
        genes_cross(&breeder, mother, father, child);
        gene_mutate(&breeder, child, round % 9, 1);
        unsigned seen = 0;
        for (int i = 0; i < 9; i++) seen |= 1U << (int)child[i];
        cr_assert_eq(seen, 0x1ff);
    }
}

Test(beliefs, each_kind_guides_toward_what_it_has_learnt) {
    double memory[100] = {0}, points[10][SIZE] = {0}, costs[10], genome[SIZE] = {99};
    Beliefs beliefs = {&BOWL, 2, 2, memory};
    Random random = {17};
    cr_assert_leq(beliefs_size(&beliefs), COUNT_OF(memory));
    for (BeliefKind kind = BELIEF_SITUATIONAL; kind <= BELIEF_HISTORICAL; kind++)
        beliefs_guide(&beliefs, kind, 1, genome, 0, &random);
    cr_expect_eq(genome[0], 99, "nothing is known yet");

    for (int i = 0; i < 10; i++) costs[i] = points[i][0] = 90 - 10 * i;
    beliefs_accept(&beliefs, &(Population){{&BOWL, GENES_REAL, &random}, SELECTION_TOURNAMENT, 10, points[0], costs},
                   0.5);
    beliefs_offer(&beliefs, BELIEF_DOMAIN, 1, points[3], 5, 0.5);
    beliefs_offer(&beliefs, BELIEF_DOMAIN, 1, points[4], 9, 0.5);
    beliefs_offer(&beliefs, BELIEF_DOMAIN, 0, points[5], 1, 0.5);
    beliefs_offer(&beliefs, BELIEF_HISTORICAL, 1, points[6], 1, 0.5);
    for (int round = 0; round < 20; round++) {
        beliefs_guide(&beliefs, BELIEF_SITUATIONAL, 0, genome, 0, &random);
        cr_expect(genome[0] == 0 || genome[0] == 10);
        beliefs_guide(&beliefs, BELIEF_NORMATIVE, 0, genome, 0, &random);
        cr_expect(genome[0] > 0 && genome[0] < 10);
    }
    beliefs_guide(&beliefs, BELIEF_DOMAIN, 1, genome, 0, &random);
    cr_expect_eq(genome[0], points[3][0]);
    beliefs_guide(&beliefs, BELIEF_HISTORICAL, 1, genome, 0, &random);
    cr_expect_eq(genome[0], points[6][0]);
}
