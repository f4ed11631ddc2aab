// One thread's means of playing game pairs between any two sets of knowledge.
#pragma once

#include "search/searcher.h"
#include "tune/play/elo.h"

typedef struct {
    Searcher *searchers[2];
    uint64_t nodes; // For each move.
    const atomic_bool *abandon;
} Duel;

// Free it whether or not this succeeds.
bool duel_init(Duel *duel, uint64_t nodes, const atomic_bool *abandon, Error *error);
void duel_free(Duel *duel);

// Plays the seed's opening of that number from both sides, and gives the first player's half points in each game. The
// second player judges the opening. False if it was abandoned.
bool duel_play_pair(Duel *duel, const Knowledge *first, const Knowledge *second, uint64_t seed, uint64_t number,
                    int half_points[2]);
