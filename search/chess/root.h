// The search of the root, which keeps the best lines.
#pragma once

#include "search/chess/root_moves.h"
#include "search/chess/worker.h"
#include "search/iterative_deepening.h"

// Lists the root's moves in a started worker, and returns it as the driver sees it.
SearchThread chess_search_thread(Worker *worker, const RootMoveList *root_moves, int multi_pv);
