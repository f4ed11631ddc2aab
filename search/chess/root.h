// The search of the root, which keeps the best lines.
#pragma once

#include "search/chess/choices.h"
#include "search/chess/worker.h"
#include "search/deepening.h"

// Lists the root's moves in a started worker, and returns it as the driver sees it.
Seeker chess_seeker(Worker *worker, const Choices *choices, int line_count);
