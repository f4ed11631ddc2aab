// The sparring partner's choice of one move.
#pragma once

#include "coach/profile/profile.h"
#include "coach/sparring/move_log.h"
#include "search/searcher.h"

typedef struct {
    Searcher *searcher;
    const SearchRequest *request;
    const Profile *profile;
    const LoggedMove *earlier; // The engine's moves so far.
    int move_count;
    Random *random;
} SparringContext;

typedef struct {
    LoggedMove move; // Without `is_retry` and `seconds`, which only the caller knows.
    int rule;        // The index of the fuzzy rule that acted most, or -1.
    PvLine line;
    SearchResult result; // Its only line is `line`, so the decision must not be moved.
} Decision;

// The position must have a move.
void decide_sparring_move(const SparringContext *context, Decision *decision);
