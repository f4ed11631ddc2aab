// Texel tuning: minimises the error of an evaluation against the labels of positions.
#pragma once

#include "tune/data/dataset.h"
#include "tune/objectives/objective.h"

typedef struct {
    const Dataset *data;
    const Tunables *start;
    double lambda, scale;
    // Regularisation: the starting value counts for as much as this many positions that have the term, which keeps rare
    // terms from running wild.
    double prior;
} TexelRequest;

// The space must hold no search parameter. Where all its weights are linear, it gets steps that suit how often each
// term occurs.
Objective *texel_objective(ParameterSpace *space, const TexelRequest *request, const WorkContext *work_context,
                           Error *error);
