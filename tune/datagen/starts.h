// The positions from which datagen's games start.
#pragma once

#include "search/openings/opening_file.h"
#include "search/openings/random_opening.h"

// How a game starts when no book gives its opening.
typedef enum {
    STARTS_RANDOM, // 8 or 9 random plies from the standard position.
    STARTS_WIDE,   // Those, and also level ones, Chess960 and small endings.
    STARTS_LEVEL,  // Only random plies that keep the game level.
    STARTS_MIXED,  // Mostly level ones, with some of every other kind and some with odd material.
} StartMix;

// In the order of the enum, ended by NULL.
extern const char *const START_MIX_NAMES[];

typedef struct {
    StartMix mix;
    Openings book; // It may be empty.
    double book_share;
} Starts;

// What scores the positions on the way to a start.
typedef struct {
    Searcher *searcher;
    const Tunables *tunables;
} StartJudge;

typedef struct {
    Position position;
    bool has_odd_material; // The evaluation may misjudge it badly, so its scores must not decide the game.
} Start;

// For the game of that number. It depends only on that, the starts, the generator and the tunables.
Start start_draw(const Starts *starts, uint32_t number, StartJudge judge, Random *random);
