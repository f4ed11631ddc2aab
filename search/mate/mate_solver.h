// The mate solver. It looks for a mate by either side, and then for ever shorter ones. It works in slices, so that it
// can take turns with alpha-beta.
#pragma once

#include "search/mate/proof_node.h"

typedef enum { OUR_MATE, THEIR_MATE, MATE_GOAL_COUNT } MateGoalKind;

typedef struct {
    int depth;         // The longest mate that is still sought, in plies. None is left at 0 or less.
    int longer_depth;  // Until there is a mate, one this long is welcome too.
    ProofNumber proof; // After the last slice: that of our most promising move, or for their mate the mean of all.
    uint64_t nodes;
} MateGoal;

typedef struct {
    ProofSearch search;
    const Game *game;
    MoveList moves;
    MateGoal goals[MATE_GOAL_COUNT];
    PvLine mate; // The shortest that is proved. Its line is empty until then.
} MateSolver;

// The caller sets the game, the moves and the search's table, counter and thread first.
void mate_solver_start(MateSolver *solver, int depth, int longer_depth);

// Searches about that many nodes, and returns early on finding the first mate. Says whether it found a shorter mate.
bool mate_solver_run(MateSolver *solver, uint64_t nodes);

// Takes an exact mate as proved. It is kept unless there is a shorter one, and only shorter ones are then sought.
void mate_solver_accept(MateSolver *solver, const PvLine *mate);

// Puts the solver's mate first among the lines, unless they have a shorter one.
void mate_solver_merge(const MateSolver *solver, SearchResult *result);

static inline bool mate_goal_is_open(const MateGoal *goal) { return goal->depth > 0; }
static inline bool mate_solver_has_mate(const MateSolver *solver) { return solver->mate.pv.length > 0; }

static inline bool mate_solver_is_finished(const MateSolver *solver) {
    return !mate_goal_is_open(&solver->goals[OUR_MATE]) && !mate_goal_is_open(&solver->goals[THEIR_MATE]);
}

static inline uint64_t mate_solver_nodes(const MateSolver *solver) {
    return solver->goals[OUR_MATE].nodes + solver->goals[THEIR_MATE].nodes;
}
