// The classical evaluation's error against the labels of positions.
#pragma once

#include "tune/objectives/objective.h"
#include "tune/objectives/traces.h"

typedef struct {
    const Dataset *data;
    const Tunables *start;
    double lambda, scale;
    // The start counts for as much as this many positions that have the term, which keeps rare terms from running wild.
    double prior;
} PositionsRequest;

// The space must hold only weights. Where they are all linear it gets steps that suit how often each term occurs.
Objective *positions_objective(Space *space, const PositionsRequest *request, const Workshop *workshop, Error *error);

// For the two kinds of it: that which evaluates every board, and that which needs only the traces.
typedef struct {
    Objective objective;
    PositionsRequest request;
    double stiffness;       // The cost of each squared unit of distance from the start.
    const Samples *samples; // Being evaluated,
    const double *points;   // under these.
} PositionsObjective;

void positions_init(PositionsObjective *positions, const PositionsRequest *request);
double positions_distance(const PositionsObjective *positions, const double point[]);
Objective *linear_objective(Space *space, const PositionsRequest *request, const Workshop *workshop, Error *error);
