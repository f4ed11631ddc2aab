// Generation of legal moves.
#pragma once

#include "boards/chess/threats.h"

typedef enum { NOISY_MOVES = 1, QUIET_MOVES = 2, ALL_MOVES = NOISY_MOVES | QUIET_MOVES } MoveClass;

// Each writes the legal moves of its class, and returns how many.
int movegen_noisy(const Board *board, const Threats *threats, Move moves[]);
int movegen_quiet(const Board *board, const Threats *threats, Move moves[]);

void movegen_legal(const Board *board, MoveList *list);

// The same generator, counting whole sets of destinations and writing nothing.
int movegen_count(const Board *board);

// Whether any 16 bits, such as a move from the table, are a legal move.
bool move_is_legal(const Board *board, const Threats *threats, Move move);
