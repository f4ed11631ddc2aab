// Texel tuning of linear weights, with a fast path for each family of methods: a gradient, one pass for a whole
// population, and an index for walkers. It is the start of the objectives for our own weights and for a user's traces.
#pragma once

#include "optim/optimiser.h"
#include "tune/objectives/objective.h"
#include "tune/objectives/term_index.h"

typedef struct {
    RowState *states;
    int64_t error;
    double distance;
} TexelWalker;

typedef struct {
    Objective objective;
    double stiffness; // The cost of each squared unit of distance from the start.
    double centipawn; // About that much, in the dimensions' units.
    Traces traces;
    int hands;

    // By the traces' values.
    CandidateValues *candidates;
    float *values;
    double *slopes;
    Range batch;

    TermIndex index; // Built when the first walker is placed.
    TexelWalker walkers[MAX_WALKERS];
    const double *points;
    const Probe *probes;
    int probe_count;
} LinearTexel;

// Sets what every Texel objective has. The start counts for as much as `prior` of the rows that have a term.
void linear_texel_init(LinearTexel *linear, double prior, double scale, size_t rows);

// Once the traces are filled, makes the problem work on them, and gives the space steps that suit them. A slot's offset
// is its value's number. `fixed` has every weight, for the sake of those that are not tuned.
bool linear_texel_start(LinearTexel *linear, ParameterSpace *space, const double fixed[], Error *error);
void linear_texel_destroy(Objective *objective);

// A point as the traces' values.
void linear_texel_values(LinearTexel *linear, const double point[], float values[]);
