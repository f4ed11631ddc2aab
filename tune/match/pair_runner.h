// Plays game pairs: one opening, from both sides. Each thread has its own two players.
#pragma once

#include "tune/match/player.h"
#include "tune/match/settings.h"
#include "tune/work_context.h"

typedef struct {
    Player *players[2];
    Searcher *opening_judge;
} PairThread;

typedef struct {
    const WorkContext *work_context;
    MatchSettings settings;
    PairThread threads[MAX_THREADS];
    atomic_llong forfeits, played_out; // Games in this process.
    atomic_bool has_given_up;          // It plays no more games, since the first ones were all forfeited.
} PairRunner;

typedef struct {
    PlayerValues first, second;
    const Tunables *judge; // Of the opening, which depends on nothing else but the seed and the number.
    uint64_t seed, number;
    bool may_repeat_opening; // As in tuning, where the players differ from pair to pair.
} GamePair;

// Free it whether or not this succeeds.
bool pair_runner_init(PairRunner *runner, const WorkContext *work_context, MatchSettings settings, Error *error);
void pair_runner_free(PairRunner *runner);

// Gives the first player's half points in each game. An interruption leaves them as they were.
void pair_runner_play_pair(PairRunner *runner, int thread_index, GamePair pair, double half_points[2]);

// Forfeits alone measure nothing. This fails with their cause once the runner has given up, or if `is_last` and no game
// was played out. Every process calls it after each round, and on failure must not use that round's results.
bool pair_runner_check(const PairRunner *runner, bool is_last, Error *error);
