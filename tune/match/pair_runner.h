// The means for each thread to play game pairs between any two sets of knowledge.
#pragma once

#include "search/searcher.h"
#include "tune/match/settings.h"
#include "tune/work_context.h"

typedef struct {
    const WorkContext *work_context;
    MatchSettings settings;
    Searcher *searchers[MAX_THREADS][2];
} PairRunner;

typedef struct {
    const Tunables *first, *second;
    const Tunables *judge; // Of the opening, which depends on nothing else but the seed and the number.
    uint64_t seed, number;
} GamePair;

// Free them whether or not this succeeds.
bool pair_runner_init(PairRunner *runner, const WorkContext *work_context, MatchSettings settings, Error *error);
void pair_runner_free(PairRunner *runner);

// Plays an opening from both sides on a member of the pool, and gives the first player's half points in each game. An
// interruption leaves them as they were.
void pair_runner_play_pair(const PairRunner *runner, int thread_index, GamePair pair, double half_points[2]);
