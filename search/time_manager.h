// Time management: how long a move may take.
#pragma once

#include "eval/score.h"
#include "search/limits.h"

#define NO_DEADLINE INT64_MAX

typedef struct {
    Milliseconds soft; // After this, an ordinary move starts no new iteration.
    Milliseconds hard; // After this, the search is cut off.
} TimeLimits;

// How settled the search looks after an iteration.
typedef struct {
    int stable_iterations;  // For how many the best move has stood.
    Score score_drop;       // From the recent iterations' average.
    double best_move_share; // Of all nodes.
} SearchStability;

TimeLimits time_manager_limits(const Limits *limits);

// The factor on the usual time: more for a search in doubt, less for a clear one.
double time_manager_scale(SearchStability stability);
