// Crossover and mutation under each encoding. A genome is always a point; the encoding decides what the operators do to
// it, and they keep it valid.
//
//   real      children lie on the line through their parents; mutation adds a normal deviate
//   integer   each gene comes from either parent; mutation creeps by whole numbers, or picks another choice
//   binary    genes are 8-bit codes over a range round their start; one-point crossover and bit flips on their string
//   order     the point is a permutation; a slice of one parent, and the rest in the other's order; mutation swaps
#pragma once

#include "optim/optimiser.h"

enum { GENE_BITS = 8 };

typedef struct {
    const Problem *problem;
    GeneEncoding encoding;
    Random *random;
} Breeder;

// The value of a binary code on a range.
double gene_decode(unsigned code, double low, double high);

void genes_cross(const Breeder *breeder, const double mother[], const double father[], double child[]);

// Changes one gene. `strength` is in the dimension's steps.
void gene_mutate(const Breeder *breeder, double genome[], int index, double strength);

// Makes the genome a random permutation of the first dimension's choices.
void genes_shuffle(const Breeder *breeder, double genome[]);
