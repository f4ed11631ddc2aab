// One thread's share of a chess search.
#pragma once

#include "search/chess/history.h"
#include "search/chess/style.h"
#include "search/control.h"
#include "search/request.h"
#include "search/root.h"

typedef struct {
    NodeCounter counter;
    SearchParameters parameters;
    TranspositionTable *tt;
    int iteration_depth;
    int probe_pieces;
    bool probes_bitbases;
    Score contempt;
    Style style;
    int null_move_floor; // No null move is tried before this ply, while one is being verified.
    Evaluator evaluator;
    Key keys[FIFTY_MOVE_PLIES + MAX_PLY + 1]; // The game's past, then from FIFTY_MOVE_PLIES on the line being searched.
    SearchStack stack[PLIES_BEFORE_ROOT + MAX_PLY + 2];
    PrincipalVariation pvs[MAX_PLY + 1]; // The best line from each ply.
    Histories histories;
    Root root;
} Worker;

// Leaves it as a new worker is: zeroed, in all that outlasts a search.
void worker_clear(Worker *worker);
void worker_start(Worker *worker, const SearchRequest *request, TranspositionTable *tt, NodeCounter counter);

static inline SearchStack *worker_root_stack(Worker *worker) { return &worker->stack[PLIES_BEFORE_ROOT]; }
static inline bool stopped(const Worker *worker) { return worker->counter.stopped; }

// Call it as early as a move is known to be likely, since the TT is seldom in the cache.
ALWAYS_INLINE void worker_prefetch(const Worker *worker, const SearchStack *stack, Move move) {
    tt_prefetch(worker->tt, position_likely_key(&stack->position, move));
}

// Both fill the next ply of the stack.
void worker_play(Worker *worker, SearchStack *stack, Move move);
void worker_play_null(Worker *worker, SearchStack *stack);

// Whether the position has occurred twice before, or once since the root.
bool worker_sees_repetition(const Worker *worker, const SearchStack *stack);

// Whether a move would bring back a position of the line being searched.
bool worker_sees_upcoming_repetition(const SearchStack *stack);

// Makes the move, followed by the child's PV, this ply's PV.
void worker_update_pv(Worker *worker, const SearchStack *stack, Move move);
