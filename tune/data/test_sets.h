// Test positions with a move to find: those of EPD suites, or the moves played in PGN games.
#pragma once

#include "search/suite.h"

typedef struct {
    const char *const *paths;
    int path_count;
    const char *player; // In PGN, only this player's moves; NULL for all.
    size_t most;        // Beyond this many, a random sample.
    uint64_t seed;
} TestSetRequest;

// A tenth are held out: whole games of a PGN.
typedef struct {
    Suite training, held_out;
} TestSets;

// Free them whether or not this succeeds.
bool test_sets_load(TestSets *tests, const TestSetRequest *request, Warnings warnings, Error *error);
void test_sets_free(TestSets *tests);
