// The genetic and the cultural algorithm as methods: each step scores a generation and breeds the next.
#include "base/numbers.h"
#include "optim/beliefs.h"
#include "optim/method.h"

enum { DEFAULT_POPULATION = 32 };
static const double MOMENTUM = 0.7, AVERAGED_FROM = 0.5;

// The beliefs, if any, come after these.
typedef struct {
    double generations; // How many generations are in the average.
    double centre[];
} MethodState;

static Population population_of(Optimiser *optimiser) {
    return (Population){{optimiser->problem, optimiser->settings.encoding, &optimiser->random},
                        optimiser->settings.selection,
                        optimiser->needs.points,
                        optimiser->points,
                        optimiser->costs};
}

static MemoryNeeds genetic_needs(const Problem *problem, const OptimiserSettings *settings) {
    return (MemoryNeeds){max_int(settings->population, 2), state_for(sizeof(MethodState)) + (size_t)problem->size,
                         .walks = false};
}

static MemoryNeeds cultural_needs(const Problem *problem, const OptimiserSettings *settings) {
    MemoryNeeds needs = genetic_needs(problem, settings);
    needs.state += beliefs_size(&(Beliefs){.problem = problem});
    return needs;
}

static void start(Optimiser *optimiser) {
    Population population = population_of(optimiser);
    population_scatter(&population);
}

// The centre of the better half, in which the luck of single samples cancels. Noise also makes the whole population
// drift, so the later generations' centres are averaged too.
static void answer_with_centre(Optimiser *optimiser, const Population *population, double progress) {
    int order[MAX_POINTS] = {0};
    population_rank(population, order);
    const int half = population->count / 2;
    MethodState *state = (MethodState *)optimiser->state;
    state->generations = progress < AVERAGED_FROM ? 1 : state->generations + 1;
    for (int i = 0; i < optimiser->problem->size; i++) {
        double sum = 0;
        for (int rank = 0; rank < half; rank++) sum += individual(population, order[rank])[i];
        state->centre[i] += (sum / half - state->centre[i]) / state->generations;
    }
    record_answer(optimiser, state->centre);
    optimiser->best_cost = population->costs[order[half]];
}

// Real genes keep their fractions for breeding, but are scored at the nearest allowed point.
static void score_generation(Optimiser *optimiser, const Population *population, double progress) {
    const Problem *problem = optimiser->problem;
    for (int i = 0; i < population->count; i++) {
        const double *genome = individual(population, i);
        double *point = point_at(optimiser, optimiser->scratch, i);
        for (int gene = 0; gene < problem->size; gene++)
            point[gene] = dimension_fit(&problem->dimensions[gene], genome[gene]);
    }
    score_points(optimiser, optimiser->scratch, population->count, population->costs);
    if (problem->is_noisy || problem->scores_samples) {
        answer_with_centre(optimiser, population, progress);
        return;
    }
    for (int i = 0; i < population->count; i++)
        offer_answer(optimiser, point_at(optimiser, optimiser->scratch, i), population->costs[i]);
}

static void genetic_step(Optimiser *optimiser, double progress) {
    Population population = population_of(optimiser);
    score_generation(optimiser, &population, progress);
    population_breed(&population, progress, optimiser->scratch);
}

// Beliefs speak of single genes, so they cannot guide a permutation.
static void cultural_step(Optimiser *optimiser, double progress) {
    Population population = population_of(optimiser);
    const size_t own_state = genetic_needs(optimiser->problem, &optimiser->settings).state;
    Beliefs beliefs = {.problem = optimiser->problem, .memory = optimiser->state + own_state};
    Random *random = &optimiser->random;
    score_generation(optimiser, &population, progress);
    beliefs_accept(&beliefs, &population, MOMENTUM);
    population_breed(&population, progress, optimiser->scratch);
    for (int child = 1; child < population.count && optimiser->settings.encoding != GENES_ORDER; child++)
        for (int count = population_mutation_count(&population) / 2; count > 0; count--) {
            const BeliefKind kind = random_below(random, 2) ? BELIEF_NORMATIVE : BELIEF_SITUATIONAL;
            beliefs_guide(&beliefs, kind, 0, individual(&population, child),
                          random_below(random, optimiser->problem->size), random);
        }
}

const Method GENETIC_METHOD = {"genetic", DEFAULT_POPULATION, genetic_needs, start, genetic_step};
const Method CULTURAL_METHOD = {"cultural", DEFAULT_POPULATION, cultural_needs, start, cultural_step};
