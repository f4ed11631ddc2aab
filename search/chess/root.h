// The search of the root, which keeps the best lines.
#pragma once

#include "search/chess/worker.h"

// Lists the moves to choose from, and gives each line a first guess so that there is always a result.
void root_start(Worker *worker, const MoveList *only, int line_count);

// One iteration, for a root that has moves. If it is stopped it returns false, and the lines stay as they were unless
// a better move was already proved.
bool root_search(Worker *worker, int depth);
