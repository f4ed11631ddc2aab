// The genetic and the cultural algorithm as methods: each step scores a generation and breeds the next.
#include "base/numbers.h"
#include "optim/beliefs.h"
#include "optim/method.h"

enum { USUAL_POPULATION = 32 };
static const double MOMENTUM = 0.7;

static Population population_of(Optimiser *optimiser) {
    return (Population){{optimiser->problem, optimiser->settings.encoding, &optimiser->random},
                        optimiser->settings.selection,
                        optimiser->needs.points,
                        optimiser->points,
                        optimiser->costs};
}

static Needs genetic_needs(const Problem *problem, const OptimiserSettings *settings) {
    (void)problem;
    return (Needs){max_int(settings->population, 2), 0, false};
}

static Needs cultural_needs(const Problem *problem, const OptimiserSettings *settings) {
    return (Needs){genetic_needs(problem, settings).points, beliefs_size(&(Beliefs){.problem = problem}), false};
}

static void start(Optimiser *optimiser) {
    Population population = population_of(optimiser);
    population_scatter(&population);
}

// The centre of the better half, in which the luck of single samples cancels.
static void settle_on_centre(Optimiser *optimiser, const Population *population) {
    int order[MOST_POINTS] = {0};
    population_rank(population, order);
    const int half = population->count / 2;
    double *centre = optimiser->scratch;
    for (int i = 0; i < optimiser->problem->size; i++) {
        centre[i] = 0;
        for (int rank = 0; rank < half; rank++) centre[i] += individual(population, order[rank])[i] / half;
    }
    settle_answer(optimiser, centre);
    optimiser->best_cost = population->costs[order[half]];
}

// Real genes keep their fractions for breeding, but are scored at the nearest allowed point.
static void score_generation(Optimiser *optimiser, const Population *population) {
    const Problem *problem = optimiser->problem;
    for (int i = 0; i < population->count; i++) {
        const double *genome = individual(population, i);
        double *point = point_at(optimiser, optimiser->scratch, i);
        for (int gene = 0; gene < problem->size; gene++)
            point[gene] = dimension_fit(&problem->dimensions[gene], genome[gene]);
    }
    score_points(optimiser, optimiser->scratch, population->count, population->costs);
    if (problem->is_noisy || problem->scores_samples) {
        settle_on_centre(optimiser, population);
        return;
    }
    for (int i = 0; i < population->count; i++)
        offer_answer(optimiser, point_at(optimiser, optimiser->scratch, i), population->costs[i]);
}

static void genetic_step(Optimiser *optimiser, double progress) {
    Population population = population_of(optimiser);
    score_generation(optimiser, &population);
    population_breed(&population, progress, optimiser->scratch);
}

// Beliefs speak of single genes, so they cannot guide a permutation.
static void cultural_step(Optimiser *optimiser, double progress) {
    Population population = population_of(optimiser);
    Beliefs beliefs = {.problem = optimiser->problem, .memory = optimiser->notes};
    Random *random = &optimiser->random;
    score_generation(optimiser, &population);
    beliefs_accept(&beliefs, &population, MOMENTUM);
    population_breed(&population, progress, optimiser->scratch);
    for (int child = 1; child < population.count && optimiser->settings.encoding != GENES_ORDER; child++)
        for (int count = population_mutation_count(&population) / 2; count > 0; count--) {
            const BeliefKind kind = random_below(random, 2) ? BELIEF_NORMATIVE : BELIEF_SITUATIONAL;
            beliefs_guide(&beliefs, kind, 0, individual(&population, child),
                          random_below(random, optimiser->problem->size), random);
        }
}

const Method GENETIC_METHOD = {"genetic", USUAL_POPULATION, genetic_needs, start, genetic_step};
const Method CULTURAL_METHOD = {"cultural", USUAL_POPULATION, cultural_needs, start, cultural_step};
