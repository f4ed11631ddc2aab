// Generation of legal moves.
#pragma once

#include "boards/chess/threats.h"

typedef enum { NOISY_MOVES = 1, QUIET_MOVES = 2, ALL_MOVES = NOISY_MOVES | QUIET_MOVES } MoveClass;

// Each writes the legal moves of its class, and returns how many.
int moves_noisy(const Board *board, const Threats *threats, Move moves[]);
int moves_quiet(const Board *board, const Threats *threats, Move moves[]);

void moves_list(const Board *board, MoveList *list);

// The same generator, counting whole sets of destinations and writing nothing.
int moves_count(const Board *board);

// Whether any 16 bits, such as a move from the table, are a legal move.
bool moves_include(const Board *board, const Threats *threats, Move move);
