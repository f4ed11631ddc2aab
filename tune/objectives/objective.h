// What `fit` minimises: a problem for the optimisers, and how to judge an answer apart from them.
#pragma once

#include "tune/objectives/gain.h"
#include "tune/parameters/own_parameters.h"
#include "tune/work_context.h"

typedef struct {
    double training, held_out; // NAN where there is none.
} Measurement;

static inline double measurement_figure(const Measurement *measurement) {
    return isnan(measurement->held_out) ? measurement->training : measurement->held_out;
}

typedef struct {
    Gain gain;
    double start, result; // Better held-out figures than `measure` gave, or NAN.
} Comparison;

// Each kind of objective has one of these as its first field, which is also its problem's context.
typedef struct Objective Objective;
struct Objective {
    Problem problem;
    const ParameterSpace *space;
    const WorkContext *work_context;

    const char *unit; // What a measurement is.
    bool higher_is_better;
    int measurements;         // How many a run can afford, after the one at its start.
    uint64_t fingerprint;     // Of its data and settings, so that a run is not resumed on others.
    int64_t gradient_rounds;  // The default number of Adam's steps.
    double least_evaluations; // For each dimension. A smaller budget will hardly matter.
    double least_contrasts;   // The same, for a problem with `contrast`.

    // A slow objective gives up its scoring at the deadline, or on an interruption, and sets `abandoned`.
    bool is_slow, abandoned;
    double deadline;

    Measurement (*measure)(Objective *objective, const double point[]);
    // Games have a match instead. Compares two points on data or runs that no optimiser has seen. `evaluations` were
    // spent on tuning.
    Comparison (*compare)(Objective *objective, const double start[], const double result[], int64_t evaluations);
    void (*destroy)(Objective *objective);

    // Scoring cannot return an error. One that must end the run is kept here.
    bool failed;
    Error error;
    atomic_bool lacks_memory; // Any thread may set it.
    double *results;
    size_t results_capacity;
};

// A zeroed objective of `size` bytes, with the common fields set; NULL if memory ran out.
void *objective_create(size_t size, const ParameterSpace *space, const WorkContext *work_context, Error *error);
void objective_destroy(Objective *objective);

// `parameter_space_apply`, for the work of `objective_share`. If memory runs out, the objective fails.
Candidate objective_candidate(Objective *objective, const Tunables *base, const double point[]);

// Shares out `groups` groups of `items_each` items, and sums each group's rows of `width` results, in order, into
// `sums`. The work's context is the objective.
void objective_share(Objective *objective, size_t groups, size_t items_each, size_t width, ItemWork *work,
                     double sums[]);

enum { COMPARED_CLUSTERS = 64 };

// For `compare`. Each item of the work is a cluster, and its results are the sum of its gains and their count.
Comparison objective_compare_clusters(Objective *objective, ItemWork *work);
