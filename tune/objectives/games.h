// Tuning by games: the share of points lost in game pairs against a reference. SPSA's opposite points play each other
// instead, which tells them apart in a quarter of the games.
#pragma once

#include "tune/match/player.h"
#include "tune/match/settings.h"
#include "tune/objectives/objective.h"

typedef struct {
    const Tunables *start;
    PlayerValues reference;
    MatchSettings settings;
    uint64_t seed;
    int pairs; // For each score.
} GamesRequest;

static inline PlayerValues player_values_of(const Candidate *candidate) {
    return (PlayerValues){&candidate->tunables, candidate->commands.bytes};
}

Objective *games_objective(const ParameterSpace *space, const GamesRequest *request, const WorkContext *work_context,
                           Error *error);
