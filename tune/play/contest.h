// The terms on which two players meet.
#pragma once

#include "search/games.h"
#include "search/generic/method.h"

// How a player searches, whatever it knows. Zeroed, it searches as usual.
typedef struct {
    int depth; // Instead of the nodes.
    SearchMethod method;
    bool plays_at_random;
} Manner;

typedef struct {
    const BoardGame *game;
    uint64_t nodes; // For each move.
    Manner manners[2];
} Contest;

static inline bool manner_is_usual(Manner manner) {
    return !manner.depth && manner.method == SEARCH_AUTO && !manner.plays_at_random;
}
