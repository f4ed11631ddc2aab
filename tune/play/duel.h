// The means for each thread to play game pairs between any two sets of knowledge.
#pragma once

#include "search/searcher.h"
#include "tune/play/contest.h"
#include "tune/workshop.h"

typedef struct {
    const Workshop *workshop;
    Contest contest;
    Searcher *searchers[MAX_THREADS][2];
} Duels;

typedef struct {
    const Tunables *first, *second;
    const Tunables *judge; // Of the opening, which depends on nothing else but the seed and the number.
    uint64_t seed, number;
} Pairing;

// Free them whether or not this succeeds.
bool duels_init(Duels *duels, const Workshop *workshop, Contest contest, Error *error);
void duels_free(Duels *duels);

// Plays an opening from both sides on a member of the pool, and gives the first player's half points in each game. An
// interruption leaves them as they were.
void duels_play_pair(const Duels *duels, int member, Pairing pairing, double half_points[2]);
