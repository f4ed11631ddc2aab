// The settings of a match.
#pragma once

#include "search/algorithms.h"
#include "search/openings/opening_file.h"
#include "tune/uci/uci_engine.h"

// How a player searches, whatever its values. Zero gives Enroque's default search.
typedef struct {
    int depth; // Instead of the match's limits.
    const SearchAlgorithm *algorithm;
    bool plays_at_random;
    UciEngine *engine;
} PlayerSettings;

typedef struct {
    const BoardGame *game;
    Limits limits;            // For each move. Their clock is the one that a game starts with.
    const Openings *openings; // NULL for random ones.
    PlayerSettings players[2];
} MatchSettings;

// As in "5000 nodes", "depth 2" or "10+0.1".
void match_settings_write_limits(Buffer *out, const MatchSettings *settings);

// Of all but the limit on nodes, and 0 if there is nothing else.
uint64_t match_settings_fingerprint(const MatchSettings *settings);
