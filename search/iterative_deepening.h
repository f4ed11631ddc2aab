// Iterative deepening, for any game. Under Lazy SMP every thread runs it. The main thread also reports and
// manages the time.
#pragma once

#include "search/control.h"
#include "search/request.h"
#include "search/root.h"

// One thread's search, as the driver sees it.
typedef struct {
    void *worker;
    NodeCounter *counter;
    Root *root;
    // Records each of the root's lines at that depth, unless it is stopped.
    void (*iterate)(void *worker, int depth);
    // Optional. Makes a line fit to show.
    void (*finish_pv)(const SearchRequest *request, const RootMove *first, PvLine *line);
    // Optional. Adds what the thread has found outside the root's lines.
    void (*finish_result)(const void *worker, SearchResult *result);
    bool heeds_mate_limit; // It knows when a search for a mate is over.
} SearchThread;

void iterative_deepening_main(const SearchThread *thread, const SearchRequest *request);
void iterative_deepening_helper(const SearchThread *thread);

// The main thread's latest result, with the lines of that root. It lasts until the root's thread searches again.
SearchResult search_thread_result(const SearchThread *thread, Root *root, const SearchRequest *request);

// Passes the main thread's latest result to the request's callback, if there is one.
void search_thread_report(const SearchThread *thread, const SearchRequest *request);
