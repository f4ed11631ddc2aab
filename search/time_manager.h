// Time management: how long a move may take. Its constants are the time_ parameters of parameters.def.
#pragma once

#include "eval/score.h"
#include "search/limits.h"
#include "search/parameters.h"

#define NO_DEADLINE INT64_MAX

typedef struct {
    Milliseconds soft; // After this, an ordinary move starts no new iteration.
    Milliseconds hard; // After this, the search is cut off.
} TimeLimits;

// How settled the search looks after an iteration.
typedef struct {
    int stable_iterations;    // For how many the best move has stood.
    double best_move_changes; // Each iteration halves those before it.
    Score score_drop;         // From the recent iterations' average.
    double best_move_share;   // Of all nodes.
} SearchStability;

TimeLimits time_manager_limits(const Limits *limits, const SearchParameters *parameters);

// The factor on the soft limit: more for a search in doubt, less for a clear one.
double time_manager_scale(SearchStability stability, const SearchParameters *parameters);
