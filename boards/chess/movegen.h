// Legal move generation (movegen).
#pragma once

#include "boards/chess/threats.h"

typedef enum { NOISY_MOVES = 1, QUIET_MOVES = 2, ALL_MOVES = NOISY_MOVES | QUIET_MOVES } MoveClass;

// Each writes the legal moves of its class, and returns how many.
int movegen_noisy(const Board *board, const Threats *threats, Move moves[]);
int movegen_quiet(const Board *board, const Threats *threats, Move moves[]);

void movegen_legal(const Board *board, MoveList *list);

// Bulk counting: the same generator, but it counts whole sets of destinations and writes nothing.
int movegen_count(const Board *board);

// Whether any 16 bits, such as a move from the transposition table, are a legal move.
bool move_is_legal(const Board *board, const Threats *threats, Move move);
