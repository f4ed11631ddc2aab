// A searcher: a transposition table (TT), the threads of Lazy SMP, and their histories.
// Only one thread may call a searcher at a time; others steer it through Signals.
#pragma once

#include "base/memory.h"
#include "search/request.h"

typedef struct Searcher Searcher;

// It starts with one thread.
Searcher *searcher_create(size_t tt_bytes, Error *error);
void searcher_destroy(Searcher *searcher);

// Makes the TT ready, which can take a while. Otherwise the first search does it, on its own time.
void searcher_prepare(Searcher *searcher);

// A failure leaves the searcher as it was.
bool searcher_set_threads(Searcher *searcher, int threads, Error *error);
bool searcher_set_tt_size(Searcher *searcher, size_t bytes, Error *error);

// Empties the TT and the histories, after which one thread searches as a new searcher would.
void searcher_clear(Searcher *searcher);

// The TT goes with the evaluation that filled it. A failure changes nothing.
bool searcher_save_tt(Searcher *searcher, const Tunables *tunables, const char *path, Error *error);
bool searcher_load_tt(Searcher *searcher, const Tunables *tunables, const char *path, Error *error);
// Whether the TT was loaded with scores that came from another evaluation.
bool searcher_has_foreign_scores(const Searcher *searcher);

// The result's lines last until the searcher's next use.
SearchResult searcher_run(Searcher *searcher, const SearchRequest *request);

int searcher_thread_count(const Searcher *searcher);
int searcher_hashfull(const Searcher *searcher);

// Replaces entries by the trial's policy from now on, or by the default for NULL. It is for one thread and one size of
// TT.
void searcher_try_policy(Searcher *searcher, PolicyTrial *trial);
