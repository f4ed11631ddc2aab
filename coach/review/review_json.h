// A review as JSON, for its page and for programs. docs/library.md describes the members.
#pragma once

#include "coach/review/games.h"

typedef struct {
    size_t most_games;   // Only that many, the latest, are written.
    bool has_every_line; // Otherwise only errors have their lines.
} ReviewDetail;

// Adds "reviews" and "patterns" to the open object.
void review_write_json(Json *json, const PlayedGames *games, ReviewDetail detail);
