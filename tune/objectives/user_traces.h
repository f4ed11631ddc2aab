// Texel tuning of any linear evaluation, from the traces that it prints.
#pragma once

#include "tune/data/trace_file.h"
#include "tune/objectives/objective.h"

typedef struct {
    const TraceFile *file; // Its weights are the start. Its rows are not needed once the objective is made.
    double scale, prior;
    uint64_t seed;
} UserTracesRequest;

// The scale at which the file's weights best predict its results, as Texel's K does. 0 if they predict nothing.
double user_traces_fit_scale(const TraceFile *file);

// Fills the space with each term's middlegame and endgame weight. Free it whether or not this succeeds.
Objective *user_traces_objective(ParameterSpace *space, const UserTracesRequest *request,
                                 const WorkContext *work_context, Error *error);
