// What a searcher keeps for its algorithms.
#pragma once

#include "search/algorithms.h"
#include "search/generic/worker.h"
#include "search/mate/node_share.h"

struct ThreadState {
    int index;
    ChessThread chess;
    GenericWorker generic;
};

struct SharedState {
    TranspositionTable tt;
    RootMoveList root_moves;
};
