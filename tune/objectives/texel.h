// Texel tuning: minimises the error of the hand-crafted evaluation (HCE) against the labels of positions.
#pragma once

#include "tune/objectives/objective.h"
#include "tune/objectives/traces.h"

typedef struct {
    const Dataset *data;
    const Tunables *start;
    double lambda, scale;
    // Regularisation: the starting value counts for as much as this many positions that have the term, which keeps rare
    // terms from running wild.
    double prior;
} TexelRequest;

// The space must hold only weights. Where they are all linear it gets steps that suit how often each term occurs.
Objective *texel_objective(ParameterSpace *space, const TexelRequest *request, const WorkContext *work_context,
                           Error *error);

// Shared by the two implementations: one evaluates every board, and the other needs only the traces.
typedef struct {
    Objective objective;
    TexelRequest request;
    double stiffness;       // The cost of each squared unit of distance from the start.
    const Samples *samples; // Being evaluated,
    const double *points;   // under these.
} TexelObjective;

void texel_init(TexelObjective *positions, const TexelRequest *request);
double texel_distance(const TexelObjective *positions, const double point[]);
Objective *texel_linear_objective(ParameterSpace *space, const TexelRequest *request, const WorkContext *work_context,
                                  Error *error);
