// The bounds and move order that a two-player game gives the solver. Values are for the side to move, in the game's own
// units.
#pragma once

#include "boards/rules.h"
#include "eval/score.h"

enum { MAX_SOLVER_MOVES = 64 };

// What can be told of a position without searching it.
typedef struct {
    Score least, most;
    int move_count; // Unless the bounds meet, a best move is among these. The likeliest comes first.
    Move moves[MAX_SOLVER_MOVES];
    int move_scores[MAX_SOLVER_MOVES];
} NodeBounds;

typedef struct {
    // Gives words that no position of another value has. False if the position is too near the end to be worth storing.
    bool (*identify)(const State *state, uint64_t identity[2]);
    // It need list no move if the bounds tell whether the score reaches `target`.
    void (*bounds)(const State *state, Score target, NodeBounds *bounds);

    // The rest are for solving within a search.

    // What the search would score for that value of the position.
    Score (*search_score)(const State *state, Score value);
    int (*empty_squares)(const State *state);
    // The solver manages about this many more empty squares than the depth that alpha-beta reaches in the time.
    int reach;
} SolverHooks;

// Inserts the move after all those with at least its ordering score.
static inline void node_bounds_add(NodeBounds *bounds, Move move, int score) {
    int place = bounds->move_count++;
    for (; place > 0 && bounds->move_scores[place - 1] < score; place--) {
        bounds->moves[place] = bounds->moves[place - 1];
        bounds->move_scores[place] = bounds->move_scores[place - 1];
    }
    bounds->moves[place] = move;
    bounds->move_scores[place] = score;
}

static inline bool bounds_cut(const NodeBounds *bounds, Score target) {
    return bounds->least >= target || bounds->most < target;
}
