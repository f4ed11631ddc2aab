// One thread's share of a generic search, and the steps that all its methods have in common.
#pragma once

#include "search/iterative_deepening.h"
#include "search/window.h"

enum { HISTORY_SLOTS = 1021, PLIES_PER_SEARCH = 4 };

typedef struct {
    NodeCounter counter;
    const SearchRequest *request;
    const Rules *rules;
    TranspositionTable *tt;
    int hero;          // The player at the root.
    bool saw_horizon;  // Some line was cut short, so a deeper search could say more.
    uint32_t searches; // Since it last forgot.
    int32_t history[MAX_PLAYERS][HISTORY_SLOTS];
    PrincipalVariation pvs[MAX_PLY + 1]; // The best line from each ply.
    Root root;
} Thinker;

// A roll uses a ply but no depth.
typedef struct {
    const State *state;
    int depth, ply;
} Spot;

// Each player's lead over the best of the others.
typedef struct {
    Score of[MAX_PLAYERS];
} Values;

// Each gives the hero's score at a child of the root. It need not be exact if it is no more than `floor`.
Score minimax_value(Thinker *thinker, Spot spot, Score floor);
Score alphabeta_value(Thinker *thinker, Spot spot, Score floor);
Score maxn_value(Thinker *thinker, Spot spot, Score floor);

void thinker_clear(Thinker *thinker);
SearchThread generic_search_thread(Thinker *thinker, const SearchRequest *request, TranspositionTable *tt,
                                   NodeCounter counter);

// Counts the node and lists its moves. At the end of the game or of the search, it gives the values and returns true.
bool thinker_finds_leaf(Thinker *thinker, Spot spot, MoveList *moves, Values *values);

// Plays the move into `storage`.
Spot thinker_step(const Thinker *thinker, Spot spot, Move move, State *storage);

// Makes the move, followed by the child's best line, the spot's best line.
void thinker_update_pv(Thinker *thinker, Spot spot, Move move);

// The values of a position as it stands, whose game is `ply` plies from the root if it is over.
Values static_values(const BoardGame *game, const Tunables *tunables, const State *state, bool is_over, int ply);

// Whether a stored result of that depth may stand for a search of the spot.
static inline bool thinker_trusts(const Thinker *thinker, Spot spot, int depth, bool saw_horizon) {
    return thinker->request->same_depth_hits ? depth == spot.depth : depth >= spot.depth || !saw_horizon;
}
