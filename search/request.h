// What a search is asked to do.
#pragma once

#include "boards/chess/game.h"
#include "search/knowledge.h"
#include "search/limits.h"
#include "search/report.h"

typedef struct {
    Limits limits;
    int line_count;         // How many of the best moves get a line; 0 means 1.
    const MoveList *only;   // If there are any, the legal moves to choose from.
    const Signals *signals; // Optional.
    bool alone;             // Use one thread only, so that a limit on nodes fixes the result.

    // Optional. Called on the caller's thread after each iteration but the last.
    void (*on_iteration)(void *context, const Report *report);
    void *context;

    const Game *game;
    const Knowledge *knowledge; // After a change of evaluation, `searcher_forget` must come first.
    Move favourite;             // If there is one, it heads the first line whatever its score.
    int tablebase_pieces;       // The open tablebases are asked about positions with at most this many.
    Score contempt;             // What the mover would give to avoid a draw.
} SearchRequest;
