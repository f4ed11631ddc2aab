// Plays game pairs: one opening, from both sides. Each thread has its own two players.
#pragma once

#include "tune/match/pgn_recorder.h"
#include "tune/match/settings.h"
#include "tune/match/stats.h"
#include "tune/work_context.h"

// Fewer may be bad luck, or one candidate whose values crash the engine.
enum { FORFEITS_TO_GIVE_UP = 16 };

typedef struct {
    Player *players[2];
    Searcher *opening_judge;
} PairThread;

typedef struct {
    const WorkContext *work_context;
    MatchSettings settings;
    PairThread threads[MAX_THREADS];

    // Of the games in this process. The messages are to be read only while none is played.
    atomic_llong played_out, forfeits, forfeits_in_a_row;
    atomic_bool has_given_up;
    Error first_forfeit, reason_to_give_up;
} PairRunner;

typedef struct {
    PlayerValues first, second;
    const Tunables *judge; // Of the opening, which depends on nothing else but the seed and the number.
    uint64_t seed, number;
    bool is_tuning;              // The players differ from pair to pair, so an opening may repeat.
    const PgnHeader *pgn_header; // If there is one, both games are appended to `pgn`.
    Buffer *pgn;
} GamePair;

// Free it whether or not this succeeds.
bool pair_runner_init(PairRunner *runner, const WorkContext *work_context, MatchSettings settings, Error *error);
void pair_runner_free(PairRunner *runner);

// False if the pair is unfinished, after an interruption or because the runner has given up.
bool pair_runner_play_pair(PairRunner *runner, int thread_index, GamePair pair, GameResult games[2]);

// Every process must call these two together.

// The runner gives up when game after game is forfeited, or an engine ignores its limit. This then fails with the
// cause.
bool pair_runner_check(const PairRunner *runner, Error *error);

// Who forfeited first, and why.
void pair_runner_first_forfeit(const PairRunner *runner, Error *cause);
