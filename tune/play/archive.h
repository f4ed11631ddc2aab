// The games file that a self-play run fills: plays any game of its seed, and stores those that it needs.
#pragma once

#include "base/journal.h"
#include "base/progress.h"
#include "search/searcher.h"
#include "tune/data/record.h"
#include "tune/play/ledger.h"
#include "tune/play/selfplay.h"

typedef struct {
    const SelfplayRequest *request;
    const Workshop *workshop;
    uint32_t teacher;
    Searcher *searchers[MAX_THREADS];

    // Only in the leading process. Users do the locking.
    Journal journal;
    Ledger ledger;
    uint64_t positions_at_start;
    Progress progress;
    bool failed;
    Error error;
} Archive;

// Any member of the pool may, at once. False if it was interrupted.
bool archive_play(const Archive *archive, int member, uint32_t number, GameRecord *game);

// A failure is kept in the archive.
void archive_store(Archive *archive, const GameRecord *game);

// Both play until the file is full, a write fails, or they are interrupted. Threads store each game as it ends;
// processes pool their games in rounds.
void archive_fill_by_threads(Archive *archive);
void archive_fill_by_processes(Archive *archive);
