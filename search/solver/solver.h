// Exact values, by null-window searches to the end of the game. The table's keys are whole positions.
#pragma once

#include "search/games.h"
#include "tt/wide.h"

typedef struct {
    const BoardGame *game;
    Buckets table;
    uint32_t round; // Of solving. Entries of earlier ones are ignored, so a count of nodes stands for itself.
    uint64_t nodes; // Of the last position.
} Solver;

// Free it whether or not this succeeds.
bool solver_init(Solver *solver, const BoardGame *game, size_t table_bytes, Error *error);
void solver_free(Solver *solver);

// The mover's score.
Score solver_solve(Solver *solver, const State *state);
