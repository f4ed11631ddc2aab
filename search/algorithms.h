// The table of search algorithms. The searcher knows an algorithm only by its row, so a new search is a new row.
#pragma once

#include "search/control.h"
#include "search/generic/worker.h"
#include "search/iterative_deepening.h"

typedef struct ThreadState ThreadState;
typedef struct SharedState SharedState;

struct SearchAlgorithm {
    // Optional. Runs once, before the threads start.
    void (*prepare)(SharedState *shared, const SearchRequest *request, SearchControl *control);
    SearchThread (*start)(ThreadState *thread, SharedState *shared, const SearchRequest *request, NodeCounter counter);
    // For a generic search, which `start` then runs.
    GenericSearch *value;
    // Forgets what a thread has learnt.
    void (*clear)(ThreadState *thread);
    // NULL if it stores nothing.
    int (*hashfull)(const TranspositionTable *tt);
    // Optional. Tells apart the games and weights whose entries must not meet in the transposition table.
    uint64_t (*fingerprint)(const SearchRequest *request);
    bool tt_can_be_saved;
};

// The values of the Search option in order, then NULL. The first is "auto".
const char *search_algorithm_name(int index);

// "auto" gives NULL, which leaves the choice to `request_set_position`.
bool search_algorithm_named(Text name, const SearchAlgorithm **algorithm, Error *error);
