// The sparring partner's choice of one move.
#pragma once

#include "coach/profile.h"
#include "coach/turns.h"
#include "search/searcher.h"

typedef struct {
    Searcher *searcher;
    const SearchRequest *request;
    const Profile *profile;
    const SparringTurn *earlier; // The game's turns so far.
    int turn_count;
    Random *random;
} SparringContext;

typedef struct {
    SparringTurn turn; // Without `is_retry` and `seconds`, which only the caller knows.
    int rule;          // The index of the fuzzy rule that acted most, or -1.
    int elo;
    PvLine line;
    SearchResult result; // Its only line is `line`, so the decision must not be moved.
} Decision;

// The position must have a move.
void partner_decide(const SparringContext *context, Decision *decision);
