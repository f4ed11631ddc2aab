// Self-play in Othello, for the patterns to learn from. The solver plays the endings, so their labels are exact.
#pragma once

#include "search/tunables.h"
#include "tune/work_context.h"

typedef struct {
    DiscPair discs;
    float label; // The expected final disc difference, for the side to move.
} PatternSample;

// Each ply gives a sample. Only passes can make a game longer than this, and it is then cut short.
enum { MAX_GAME_SAMPLES = 72 };

typedef struct {
    const BoardGame *game;
    const Tunables *tunables;
    int depth;
    uint64_t seed;
    size_t first_game, games; // Each game's number seeds it.
} PatternGames;

// Appends to `samples`, which needs room for every game. The result does not depend on the threads. It fails if it is
// interrupted.
bool pattern_games_play(const PatternGames *request, const WorkContext *work_context, PatternSample samples[],
                        size_t *count, Error *error);
