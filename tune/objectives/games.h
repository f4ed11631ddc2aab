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

// What a player's values point at.
typedef struct {
    Tunables tunables;
    Buffer commands;
} Candidate;

// A point as Enroque's tunables, or as a UCI engine's options. Free the candidate after the game.
PlayerValues player_values_at(const ParameterSpace *space, const Tunables *start, const double point[],
                              Candidate *candidate);
static inline void candidate_free(Candidate *candidate) { buffer_free(&candidate->commands); }

Objective *games_objective(const ParameterSpace *space, const GamesRequest *request, const WorkContext *work_context,
                           Error *error);
