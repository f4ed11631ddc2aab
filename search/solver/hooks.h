// What a game of two alternating players lends the solver. Scores are the mover's, in the game's own terms.
#pragma once

#include "boards/rules.h"
#include "eval/score.h"

enum { MAX_SOLVER_MOVES = 64 };

// What can be told of a position without searching it.
typedef struct {
    Score least, most;
    int move_count; // Unless the bounds meet, a best move is among these. The likeliest comes first.
    Move moves[MAX_SOLVER_MOVES];
    int promises[MAX_SOLVER_MOVES];
} NodeBounds;

typedef struct {
    // Gives words that no position of another value has. False if the position is too near the end to be worth storing.
    bool (*identify)(const State *state, uint64_t identity[2]);
    // It need list no move if the bounds tell whether the score reaches `target`.
    void (*bounds)(const State *state, Score target, NodeBounds *bounds);
} SolverHooks;

// Puts the move behind all that promise as much.
static inline void node_bounds_add(NodeBounds *bounds, Move move, int promise) {
    int place = bounds->move_count++;
    for (; place > 0 && bounds->promises[place - 1] < promise; place--) {
        bounds->moves[place] = bounds->moves[place - 1];
        bounds->promises[place] = bounds->promises[place - 1];
    }
    bounds->moves[place] = move;
    bounds->promises[place] = promise;
}

static inline bool bounds_cut(const NodeBounds *bounds, Score target) {
    return bounds->least >= target || bounds->most < target;
}
