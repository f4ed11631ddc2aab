// Perft suites: files of positions with known counts, as in `FEN ;D1 20 ;D2 400`.
#pragma once

#include "boards/chess/notation/epd.h"
#include "perft/perft.h"

typedef struct {
    Position position;
    int64_t line_number;
    int depth;
    uint64_t expected;
} PerftCase;

typedef struct {
    PerftCase *cases;
    size_t count, capacity;
    int64_t skipped_lines;
    int max_depth;
} PerftSuite;

// Keeps the counts up to `max_depth`. Free the suite whether or not this succeeds.
bool perft_suite_load(PerftSuite *suite, const char *path, int max_depth, Warnings warnings, Error *error);
void perft_suite_free(PerftSuite *suite);
