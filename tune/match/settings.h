// The settings of a match.
#pragma once

#include "search/algorithms.h"

// How a player searches, whatever its tunables. Zero gives the default search.
typedef struct {
    int depth; // Instead of the nodes.
    const SearchAlgorithm *algorithm;
    bool plays_at_random;
} PlayerSettings;

typedef struct {
    const BoardGame *game;
    uint64_t nodes; // For each move.
    PlayerSettings players[2];
} MatchSettings;

static inline bool player_settings_are_default(PlayerSettings player_settings) {
    return !player_settings.depth && !player_settings.algorithm && !player_settings.plays_at_random;
}
