// What a searcher keeps for its algorithms.
#pragma once

#include "search/algorithms.h"
#include "search/chess/root.h"
#include "search/generic/worker.h"

struct ThreadState {
    Worker chess;
    GenericWorker generic;
};

struct SharedState {
    TranspositionTable tt;
    RootMoveList root_moves;
};
