// The solver's part in a search: it narrows the values of the root's moves, a share of nodes at a time, until the best
// are exact.
#pragma once

#include "search/root.h"
#include "search/solver/solver.h"

typedef struct {
    Move move;
    ValueRange range;
    Score estimate; // The search's latest score.
} SolverMove;

typedef struct {
    Solver solver;
    const State *state;
    Root *root;
    uint64_t nodes; // Of the counter's, those that the solver took.
    SolverMove moves[MAX_SOLVER_MOVES];
} RootSolver;

// The root must have its moves.
void root_solver_start(RootSolver *self, Solver solver, const State *state, Root *root);

// Takes its share before the iteration of that depth. If it returns true, it has recorded each line exactly.
bool root_solver_run(RootSolver *self, int depth);

typedef struct {
    Score score;
    Bound bound; // Exact, unless a proof moved the score.
} CorrectedScore;

// Whether the move's score is needed even if it seems no better than another's.
bool root_solver_needs_score(RootSolver *self, Move move);

// Notes the search's score of a move, and returns the nearest that agrees with what is proved.
CorrectedScore root_solver_correct(RootSolver *self, Move move, Score estimate);
