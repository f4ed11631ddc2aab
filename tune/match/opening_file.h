// The start positions of a match, from an EPD file or from the ends of a PGN file's games.
#pragma once

#include "base/error.h"
#include "boards/chess/position.h"

typedef struct {
    Position *positions;
    size_t count, capacity;
    bool has_chess960;
    uint64_t fingerprint;
} Openings;

// They are shuffled, and those that repeat or are over are left out. Free them whether or not this succeeds.
bool openings_load(Openings *openings, const char *path, uint64_t seed, Warnings warnings, Error *error);
void openings_free(Openings *openings);
