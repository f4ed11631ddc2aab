// How alpha-beta and the mate solver share a thread. The solver takes a slice of nodes before each iteration.
#pragma once

#include "search/chess/root.h"
#include "search/mate/mate_solver.h"

typedef struct {
    Worker worker;
    MateSolver solver;
    SearchThread alphabeta, whole;
    const SearchRequest *request;
    bool had_mate;        // The solver found one in the last search.
    uint64_t answered_at; // The node count at which a search for a mate had its answer, or 0.
} ChessThread;

void chess_thread_clear(ChessThread *thread);

// It needs a started worker. Alpha-beta leads, and the solver's share depends on the position. With a limit on mates
// the solver leads, and alpha-beta is there to give a sound move.
SearchThread chess_thread_start(ChessThread *thread, const SearchRequest *request, const RootMoveList *root_moves,
                                int thread_index);
