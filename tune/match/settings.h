// The terms on which two players meet.
#pragma once

#include "search/games.h"
#include "search/generic/method.h"

// How a player searches, whatever it knows. Zeroed, it searches as usual.
typedef struct {
    int depth; // Instead of the nodes.
    SearchMethod method;
    bool plays_at_random;
} PlayerSettings;

typedef struct {
    const BoardGame *game;
    uint64_t nodes; // For each move.
    PlayerSettings players[2];
} MatchSettings;

static inline bool player_settings_are_default(PlayerSettings player_settings) {
    return !player_settings.depth && player_settings.method == SEARCH_AUTO && !player_settings.plays_at_random;
}
