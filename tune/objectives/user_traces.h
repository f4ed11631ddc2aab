// Texel tuning of any linear evaluation, from the traces that it prints.
#pragma once

#include "tune/data/trace_file.h"
#include "tune/objectives/objective.h"

typedef struct {
    const TraceFile *file; // Its weights are the start. Its rows are not needed once the objective is made.
    double scale, prior;
    uint64_t seed;
    bool has_fixed_blocks; // Held-out blocks ignore where games end, as the oldest checkpoints need.
} UserTracesRequest;

// Keeps some weights at their start. `names` is a list, split by commas, of terms or of single weights such as
// "pawn.end". A name may have
// * for any letters.
bool user_traces_freeze(TraceFile *file, const char *names, Error *error);

// Fills the space with the weights that are not frozen. Free it whether or not this succeeds.
Objective *user_traces_objective(ParameterSpace *space, const UserTracesRequest *request,
                                 const WorkContext *work_context, Error *error);

// Each term's two weights: the point's, and the file's where the point is NULL or lacks them. Free the array, which is
// NULL if memory ran out.
double *user_traces_weights(const TraceFile *file, const ParameterSpace *space, const double point[]);
