// The genetic algorithm's generation. The caller drives it: score the points however it likes, then breed the next.
#pragma once

#include "optim/genes.h"

typedef struct {
    Breeder breeder;
    Selection selection;
    int count;
    double *points, *costs;
} Population;

static inline double *individual(const Population *population, int index) {
    return population->points + (size_t)index * (size_t)population->breeder.problem->size;
}

// Spreads all but the first of a population of copies round their start.
void population_scatter(Population *population);

// The individuals' indices, best first.
void population_rank(const Population *population, int order[]);

// Replaces the scored population by its best individual, first (elitism), and children. `room` must hold as many points
// again.
void population_breed(Population *population, double progress, double room[]);

// How many genes a mutation should change this time.
int population_mutation_count(const Population *population);
