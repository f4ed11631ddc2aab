// Iterative deepening, for any game. One thread leads: it reports, and decides when the search has done enough.
#pragma once

#include "search/control.h"
#include "search/request.h"
#include "search/root.h"

// One thread's search, as the driver sees it.
typedef struct {
    void *worker;
    Meter *meter;
    Root *root;
    // Records each of the root's lines at that depth, unless the meter stops it.
    void (*iterate)(void *worker, int depth);
    // Optional. Makes a line fit to show.
    void (*polish)(const SearchRequest *request, const RootMove *first, Line *line);
} Seeker;

void deepen_as_leader(const Seeker *seeker, const SearchRequest *request);
void deepen_as_helper(const Seeker *seeker);

// The latest result, which lasts until the seeker searches again.
Report deepening_report(const Seeker *seeker, const SearchRequest *request);
