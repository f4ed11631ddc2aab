// The share of points lost in game pairs against a reference. SPSA's opposite points play each other instead, which
// tells them apart in a quarter of the games.
#pragma once

#include "tune/objectives/objective.h"
#include "tune/play/contest.h"

typedef struct {
    const Tunables *start, *reference;
    Contest contest;
    uint64_t seed;
    int pairs; // For each score.
} GamesRequest;

Objective *games_objective(const Space *space, const GamesRequest *request, const Workshop *workshop, Error *error);
