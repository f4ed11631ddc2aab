// Test suites: positions with the moves or the mate that a search should find.
#pragma once

#include "boards/chess/epd.h"
#include "search/report.h"

enum { MAX_ANSWERS = 16, MAX_GRADED_MOVES = 64, FULL_POINTS = 10 };

typedef struct {
    Move move;
    float points; // On the suite's own scale.
} Answer;

typedef struct {
    Position position;
    int64_t line_number;
    char id[64];
    int mate; // Moves to a mate that must be found, negative for being mated; or 0.
    int best_count, avoided_count, graded_count;
    Move best[MAX_ANSWERS], avoided[MAX_ANSWERS];
    Answer graded[MAX_GRADED_MOVES];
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

// The points of the best graded move, or 0 if none is graded.
double exercise_top_grade(const Exercise *exercise);

// What an exercise without grades is worth: the suite's highest grade, or FULL_POINTS if it has none.
double suite_top_grade(const Suite *suite);

// From 0 to 1: the move's share of the top grade where it is graded, and otherwise 1 for a solution.
double exercise_share(const Exercise *exercise, const Report *report);

// That share of FULL_POINTS, so that suites of different scales can be mixed.
double exercise_points(const Exercise *exercise, const Report *report);
