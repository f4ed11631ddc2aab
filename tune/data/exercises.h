// Positions with a move to find: those of EPD suites, or the moves played in PGN games.
#pragma once

#include "search/suite.h"

typedef struct {
    const char *const *paths;
    int path_count;
    const char *player; // In PGN, only this player's moves; NULL for all.
    size_t most;        // Beyond this many, a random sample.
    uint64_t seed;
} ExerciseRequest;

// A tenth are held out: whole games of a PGN.
typedef struct {
    Suite training, held_out;
} Exercises;

// Free them whether or not this succeeds.
bool exercises_load(Exercises *exercises, const ExerciseRequest *request, Warnings warnings, Error *error);
void exercises_free(Exercises *exercises);
