// Iterative deepening. One thread leads: it reports, and decides when the search has done enough.
#pragma once

#include "search/chess/root.h"
#include "search/searcher.h"

void deepen_as_leader(Worker *worker, const SearchRequest *request);
void deepen_as_helper(Worker *worker);

// The worker's latest result, made fit to show.
Report deepening_report(Worker *worker, const Game *game);
