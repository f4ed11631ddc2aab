// One method on one objective, within a budget: with progress, a curve, and checkpoints.
#pragma once

#include "optim/optimiser.h"
#include "tune/objectives/objective.h"

enum { MAX_CURVE_POINTS = 64, MAX_PATH_POINTS = 41 };

typedef struct {
    double seconds;
    int64_t evaluations;
    Measurement measurement;
} CurvePoint;

typedef struct {
    const Method *method;
    OptimiserSettings settings;
    double seconds; // Either may be 0, for no limit. With only evaluations, a seed fixes the run.
    int64_t evaluations;
    const char *checkpoint_path; // NULL to keep none. A file of another kind there is replaced.

    // All else that the run depends on. Each is NULL where it plays no part.
    const char *names; // Of Enroque's own values, as the user chose them.
    const Tunables *start, *reference;
    bool began_before_v3;
} RunRequest;

typedef struct {
    const char *name;
    Optimiser optimiser; // Its `best` is the answer.
    double seconds;      // Spent optimising, which leaves out measuring.
    bool interrupted;
    int curve_length;
    CurvePoint curve[MAX_CURVE_POINTS + 1]; // From the start to the answer.
    int path_length;
    double *path; // The answer as it stood at equal shares of the budget, from the first point on.
} Run;

// Goes on from the checkpoint if there is one, and leaves one in the end. Free the run whether or not this succeeds.
bool run_fit(Run *run, const RunRequest *request, Objective *objective, Error *error);
void run_free(Run *run);

static inline size_t run_path_values(const Run *run) {
    return (size_t)run->path_length * (size_t)run->optimiser.problem->size;
}

static inline const Measurement *run_first(const Run *run) { return &run->curve[0].measurement; }
static inline const Measurement *run_last(const Run *run) { return &run->curve[run->curve_length - 1].measurement; }
