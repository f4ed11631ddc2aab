// The positions from which datagen's games start.
#pragma once

#include "search/openings.h"

typedef enum {
    STARTS_RANDOM, // 8 or 9 random plies from the standard position.
    STARTS_WIDE,   // Those, and also real opening structures, Chess960 and small endings.
    STARTS_LEVEL,  // Only random plies that keep the game level.
} Starts;

// In the order of the enum, ended by NULL.
extern const char *const STARTS_NAMES[];

// It depends only on the generator and the tunables.
Position start_draw(Starts starts, Searcher *searcher, const Tunables *tunables, Random *random);
