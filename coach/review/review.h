// Game review: scores each position, and finds and explains the inaccuracies, mistakes and blunders.
#pragma once

#include "base/cli/progress.h"
#include "coach/profile/profile.h"
#include "coach/review/games.h"
#include "search/tunables.h"

typedef struct {
    const Tunables *tunables;
    uint64_t nodes; // For each position. A suspected error gets more.
    int threads;
    // Optional. It is called after each move, on the caller's thread, with the share of the games that is done.
    // Returning false stops the review, which then fails.
    bool (*on_progress)(void *context, double share);
    void *context;
} ReviewRequest;

// The result does not depend on the threads.
bool review_games(PlayedGames *games, const ReviewRequest *request, Error *error);

// Adds the games that the profile has not seen, and returns how many those were.
size_t review_record(const PlayedGames *games, Profile *profile);

// The game with its own annotations, its scores, and its errors marked, explained and corrected.
void review_write_pgn(Buffer *out, const PlayedGame *game);
