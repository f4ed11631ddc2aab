// One thread's share of a generic search, and the steps that all its methods have in common.
#pragma once

#include "search/iterative_deepening.h"
#include "search/solver/root_solver.h"
#include "search/window.h"

enum { HISTORY_SLOTS = 1021, PLIES_PER_SEARCH = 4 };

// A roll uses a ply but no depth.
typedef struct {
    const State *state;
    int depth, ply;
} GenericNode;

typedef struct GenericWorker GenericWorker;

// Gives the root player's score at a child of the root. It need not be exact if it is no more than `floor`. Every
// search averages over rolls, and all but max-n treat the root player's opponents as one side.
typedef Score GenericSearch(GenericWorker *worker, GenericNode node, Score floor);

struct GenericWorker {
    GenericSearch *value;
    NodeCounter counter;
    const SearchRequest *request;
    const Rules *rules;
    TranspositionTable tt; // A view of the searcher's.
    int root_player;       // The player at the root.
    bool saw_horizon;      // Some line was cut short, so a deeper search could say more.
    uint32_t searches;     // Since the worker was last cleared.
    int32_t history[MAX_PLAYERS][HISTORY_SLOTS];
    PrincipalVariation pvs[MAX_PLY + 1]; // The principal variation (PV) from each ply.
    Root root;
    bool uses_solver;
    bool is_selective; // It prunes by the evaluation.
    RootSolver solver;
};

// Each player's lead over the best of the others.
typedef struct {
    Score of[MAX_PLAYERS];
} PlayerScores;

GenericSearch minimax_value, alphabeta_value, maxn_value;

SearchThread generic_search_thread(GenericWorker *worker, GenericSearch *value, const SearchRequest *request,
                                   const TranspositionTable *tt, NodeCounter counter);

// Lets the game's solver take part in the search that was just set up. It gets half of the transposition table.
void generic_worker_add_solver(GenericWorker *worker);

// Counts the node and lists its moves. At the end of the game or of the search, it gives the values and returns true.
bool generic_worker_finds_leaf(GenericWorker *worker, GenericNode node, MoveList *moves, PlayerScores *values);

// Plays the move into `storage`.
GenericNode generic_worker_step(const GenericWorker *worker, GenericNode node, Move move, State *storage);

// Sets the node's PV to the move, followed by the child's PV.
void generic_worker_update_pv(GenericWorker *worker, GenericNode node, Move move);

// The values of a position as it stands, whose game is `ply` plies from the root if it is over.
PlayerScores static_scores(const BoardGame *game, const Tunables *tunables, const State *state, bool is_over, int ply);

// Whether a transposition table entry of that depth may replace a search of the node.
static inline bool generic_worker_trusts(const GenericWorker *worker, GenericNode node, int depth, bool saw_horizon) {
    return worker->request->same_depth_hits ? depth == node.depth : depth >= node.depth || !saw_horizon;
}
