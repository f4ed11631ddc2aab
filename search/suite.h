// Test suites: positions with the moves or the mate that a search should find.
#pragma once

#include "boards/chess/epd.h"
#include "search/report.h"

enum { MOST_ANSWERS = 16, FULL_POINTS = 10 };

typedef struct {
    Move move;
    int points;
} Answer;

typedef struct {
    Position position;
    int64_t line_number;
    char id[64];
    int mate; // Moves to a mate that must be found, negative for being mated; or 0.
    int best_count, avoided_count, graded_count;
    Move best[MOST_ANSWERS], avoided[MOST_ANSWERS];
    Answer graded[MOST_ANSWERS];
} Exercise;

typedef struct {
    Exercise *exercises;
    size_t count, capacity;
    int64_t skipped_lines;
} Suite;

// Reads the operations bm, am, dm, "bm #N", and moves in c9 with their points in c8.
// Free the suite whether or not this succeeds.
bool suite_read(Suite *suite, LineReader *lines, Warnings warnings, Error *error);
bool suite_load(Suite *suite, const char *path, Warnings warnings, Error *error);
bool suite_add(Suite *suite, const Exercise *exercise, Error *error);
void suite_free(Suite *suite);

bool exercise_is_solved(const Exercise *exercise, const Report *report);

// The move's points where moves are graded; otherwise FULL_POINTS for a solution.
int exercise_points(const Exercise *exercise, const Report *report);
