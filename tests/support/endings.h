// Helpers for the tests of endings.
#pragma once

#include "eval/endgame/bitbases.h"
#include "tests/support/support.h"

// A legal position of these men, in the letters of a FEN.
Board random_ending(Random *random, const char *men);

// An assertion that names the position, and is quick enough for a loop.
void require(bool holds, const char *fault, const Board *board);

void compute_bitbases(const Board *board, BitbaseKind kind);
Wdl bitbase_result(const Board *board);
