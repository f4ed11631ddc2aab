// Solves positions exactly, by null-window searches to the end of the game. The transposition table's keys are whole
// positions.
#pragma once

#include "search/control.h"
#include "search/games.h"
#include "search/search_result.h"
#include "tt/wide.h"

typedef struct {
    const BoardGame *game;
    Buckets table; // The caller's.
    NodeCounter *counter;
    uint64_t node_limit; // It halts when the counter gets there, or is stopped.
    uint32_t age;        // Of the entries that it stores, from 1. Older ones are replaced first,
    uint32_t oldest_age; // and those older than this are ignored.
} Solver;

enum { LAST_SOLVER_AGE = (1 << 26) - 1 };

// What a halted solver returns means nothing. Its table keeps what it proved, so it loses little by starting again.
static inline bool solver_is_halted(const Solver *solver) {
    return solver->counter->stopped || solver->counter->nodes >= solver->node_limit;
}

// A position's value lies between these.
typedef struct {
    Score least, most;
} ValueRange;

// Without any search.
ValueRange solver_range(const Solver *solver, const State *state);

// The next value to test for, within a range of more than one.
Score solver_next_target(ValueRange range);

// Returns a lower bound of at least `target`, or an upper bound below it.
Score solver_test(const Solver *solver, const State *state, Score target);

Score solver_value(const Solver *solver, const State *state);

// A move that keeps the position's value, or NO_MOVE if the game is over or the solver halts.
Move solver_best_move(const Solver *solver, const State *state, Score value);
