// Test suites: positions with the moves or the mate that a search should find.
#pragma once

#include "boards/chess/notation/epd.h"
#include "search/search_result.h"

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
} TestPosition;

typedef struct {
    TestPosition *tests;
    size_t count, capacity;
    int64_t skipped_lines;
} Suite;

// The moves of "dm N" or "bm #N", negative for being mated. They stay as they are if the record has neither.
bool suite_read_mate(const Epd *epd, int *moves, Error *error);

// Reads the operations bm, am, dm, "bm #N", and moves in c9 with their points in c8.
// Free the suite whether or not this succeeds.
bool suite_read(Suite *suite, LineReader *lines, Warnings warnings, Error *error);
bool suite_load(Suite *suite, const char *path, Warnings warnings, Error *error);
bool suite_add(Suite *suite, const TestPosition *test, Error *error);
void suite_free(Suite *suite);

bool test_position_is_solved(const TestPosition *test, const SearchResult *result);

// The points of the best graded move, or 0 if none is graded.
double test_position_top_grade(const TestPosition *test);

// What an exercise without grades is worth: the suite's highest grade, or FULL_POINTS if it has none.
double suite_top_grade(const Suite *suite);

// From 0 to 1: the move's share of the top grade where it is graded, and otherwise 1 for a solution.
double test_position_share(const TestPosition *test, const SearchResult *result);

// That share of FULL_POINTS, so that suites of different scales can be mixed.
double test_position_points(const TestPosition *test, const SearchResult *result);
