// The settings of a match.
#pragma once

#include "search/algorithms.h"
#include "search/openings/opening_file.h"
#include "tune/uci/uci_engine.h"

// How a player searches, whatever its values. Zero gives Enroque's default search.
typedef struct {
    Limits limits; // Instead of the match's, unless they are open.
    int depth;     // Instead of any limits, for a player whose scores are too shallow to trust.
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

// What that player, 0 or 1, plays under. They are open for one that plays at random.
Limits match_settings_limits_of(const MatchSettings *settings, int player);

// As in "5000 nodes", "depth 2" or "10+0.1 against 5+0.05". It writes nothing if the players' names tell their limits.
void match_settings_write_limits(Buffer *out, const MatchSettings *settings);

// Of all but the match's limit on nodes, and 0 if there is nothing else.
uint64_t match_settings_fingerprint(const MatchSettings *settings);
