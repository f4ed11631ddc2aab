// Solves positions exactly, by null-window searches to the end of the game. The transposition table's keys are whole
// positions.
#pragma once

#include "search/games.h"
#include "tt/wide.h"

typedef struct {
    const BoardGame *game;
    Buckets table;
    uint32_t round; // Entries of earlier rounds are ignored, so a node count does not depend on earlier positions.
    uint64_t nodes; // Of the last position.
} Solver;

// Free it whether or not this succeeds.
bool solver_init(Solver *solver, const BoardGame *game, size_t table_bytes, Error *error);
void solver_free(Solver *solver);

// The score for the side to move.
Score solver_solve(Solver *solver, const State *state);
