// The games file that a datagen run fills: plays any game of its seed, and stores those that it needs.
#pragma once

#include "base/cli/progress.h"
#include "base/files/journal.h"
#include "tune/data/repeats.h"
#include "tune/datagen/game_index.h"
#include "tune/datagen/selfplay_game.h"

typedef struct {
    const DatagenRequest *request;
    const WorkContext *work_context;
    uint32_t teacher;
    InternalPlayer *players[MAX_THREADS];

    // Only in the root process. Users do the locking.
    Journal journal;
    Repeats repeats; // Among the games that the file had.
    GameIndex index;
    uint64_t positions_at_start;
    Progress progress;
    bool failed;
    Error error;
} DatagenOutput;

// Any threads of the pool may call it at once. False if it was interrupted.
bool datagen_play(const DatagenOutput *output, int thread_index, uint32_t number, GameRecord *game);

// A failure is kept in the output.
void datagen_store(DatagenOutput *output, const GameRecord *game);

// Both play until the file is full, a write fails, or they are interrupted. Threads store each game as it ends;
// processes pool their games in rounds.
void datagen_on_threads(DatagenOutput *output);
void datagen_on_mpi(DatagenOutput *output);
