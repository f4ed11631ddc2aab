// The n-queens puzzle for millions of queens: a greedy start, and then swaps that move the queens still in conflict.
#pragma once

#include "base/error.h"
#include "base/random.h"

// Fills each column's row, for a size of 1 or from 4 up, and counts the swaps that repaired the start.
bool queens_solve(int32_t size, int32_t rows[], uint64_t seed, int64_t *swaps, Error *error);

// Checks a solution from nothing but the rows.
bool queens_verify(int32_t size, const int32_t rows[], Error *error);
