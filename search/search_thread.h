// A search as iterative deepening sees it, and what it reports.
#pragma once

#include "search/control.h"
#include "search/request.h"
#include "search/root.h"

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

// The main thread's latest result, with the lines of that root. It lasts until the root's thread searches again.
SearchResult search_thread_result(const SearchThread *thread, Root *root, const SearchRequest *request);

// Passes the main thread's latest result to the request's callback, if there is one.
void search_thread_report(const SearchThread *thread, const SearchRequest *request);

typedef struct {
    const SearchThread *thread;
    const SearchRequest *request;
} ReportedSearch;

// Reports what happens within an iteration, if the request asks for that. `search` must outlive the observer.
RootObserver search_thread_observer(const ReportedSearch *search);
