#include "optim/population.h"

#include "optim/method.h"

static const double CROSSOVER_CHANCE = 0.9, MUTATED_SHARE = 0.01, MIN_MEAN_MUTATIONS = 1.5;
// In the dimensions' steps.
static const double FIRST_STRENGTH = 3, LAST_STRENGTH = 0.4;

// How many exponential waits fit in the mean.
static int draw_poisson(Random *random, double mean) {
    for (int count = 0;; count++) {
        mean += log(1 - random_unit(random));
        if (mean <= 0) return count;
    }
}

// Each gene has the same small chance, which for the whole genome is a Poisson count.
int population_mutation_count(const Population *population) {
    const int size = population->breeder.problem->size;
    return draw_poisson(population->breeder.random, fmax(MUTATED_SHARE * size, fmin(MIN_MEAN_MUTATIONS, size)));
}

static void mutate(const Population *population, double genome[], double strength) {
    const Breeder *breeder = &population->breeder;
    for (int count = population_mutation_count(population); count > 0; count--)
        gene_mutate(breeder, genome, random_below(breeder->random, breeder->problem->size), strength);
}

void population_scatter(Population *population) {
    for (int i = 0; i < population->count; i++)
        if (population->breeder.encoding == GENES_ORDER)
            genes_shuffle(&population->breeder, individual(population, i));
        else if (i > 0)
            mutate(population, individual(population, i), FIRST_STRENGTH);
}

void population_rank(const Population *population, int order[]) {
    for (int count = 0; count < population->count; count++) {
        int place = count;
        for (; place > 0 && population->costs[order[place - 1]] > population->costs[count]; place--)
            order[place] = order[place - 1];
        order[place] = count;
    }
}

// Fitness is the lead over the worst individual that could be scored.
static int spin_roulette(const Population *population) {
    const double *costs = population->costs;
    double worst = -INFINITY, total = 0;
    for (int i = 0; i < population->count; i++) worst = costs[i] < WORST_COST ? fmax(worst, costs[i]) : worst;
    for (int i = 0; i < population->count; i++) total += fmax(worst - costs[i], 0);

    double ball = total * random_unit(population->breeder.random);
    for (int i = 0; i < population->count; i++)
        if ((ball -= fmax(worst - costs[i], 0)) < 0) return i;
    return random_below(population->breeder.random, population->count);
}

static const double *select_parent(const Population *population) {
    if (population->selection == SELECTION_ROULETTE) return individual(population, spin_roulette(population));
    const int first = random_below(population->breeder.random, population->count);
    const int second = random_below(population->breeder.random, population->count);
    return individual(population, population->costs[first] <= population->costs[second] ? first : second);
}

void population_breed(Population *population, double progress, double room[]) {
    const size_t size = (size_t)population->breeder.problem->size;
    int best = 0;
    for (int i = 1; i < population->count; i++)
        if (population->costs[i] < population->costs[best]) best = i;
    memcpy(room, individual(population, best), size * sizeof *room);

    for (double *child = room + size; child < room + (size_t)population->count * size; child += size) {
        const double *mother = select_parent(population), *father = select_parent(population);
        if (random_unit(population->breeder.random) < CROSSOVER_CHANCE)
            genes_cross(&population->breeder, mother, father, child);
        else
            memcpy(child, mother, size * sizeof *child);
        mutate(population, child, fade(FIRST_STRENGTH, LAST_STRENGTH, progress));
    }
    memcpy(population->points, room, (size_t)population->count * size * sizeof *room);
}
