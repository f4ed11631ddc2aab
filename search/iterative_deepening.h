// Iterative deepening, for any game. One thread leads: it reports, and decides when the search has done enough.
#pragma once

#include "search/control.h"
#include "search/request.h"
#include "search/root.h"

// One thread's search, as the driver sees it.
typedef struct {
    void *worker;
    NodeCounter *counter;
    Root *root;
    // Records each of the root's lines at that depth, unless the meter stops it.
    void (*iterate)(void *worker, int depth);
    // Optional. Makes a line fit to show.
    void (*finish_pv)(const SearchRequest *request, const RootMove *first, PvLine *line);
} SearchThread;

void iterative_deepening_main(const SearchThread *search_thread, const SearchRequest *request);
void iterative_deepening_helper(const SearchThread *search_thread);

// The latest result, which lasts until the seeker searches again.
SearchResult search_thread_result(const SearchThread *search_thread, const SearchRequest *request);
