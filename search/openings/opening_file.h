// Start positions from an opening book: the records of an EPD file, or the ends of a PGN file's games.
#pragma once

#include "base/error.h"
#include "boards/chess/position.h"

// A game of a PGN book.
typedef struct {
    Position start;
    int length;
    Move moves[];
} BookLine;

typedef struct {
    Position *positions;
    BookLine **lines; // For each position, its game or NULL. They are all NULL without `keeps_lines`.
    size_t count, capacity, line_capacity;
    bool has_chess960;
    uint64_t fingerprint;
} Openings;

typedef struct {
    const char *const *paths;
    int path_count;
    size_t most; // Of more openings than this, a fair sample is kept. 0 keeps all.
    uint64_t seed;
    bool keeps_lines; // For games that go on from the book's, so that its positions count toward a repetition.
} OpeningFiles;

// They are shuffled, and those that repeat or are over are left out. Free them whether or not this succeeds.
bool openings_load(Openings *openings, OpeningFiles files, Warnings warnings, Error *error);
void openings_free(Openings *openings);
