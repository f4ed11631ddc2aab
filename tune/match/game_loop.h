// Plays one game between two players in this process.
#pragma once

#include "search/searcher.h"
#include "tune/data/record.h"

// A game is drawn at this length.
enum { MAX_GAME_PLIES = 500 };

// Both sides may share one searcher if they share the knowledge.
typedef struct {
    Searcher *searcher;
    const Tunables *tunables;
    Limits limits;
    // Above 1, the game follows each search's line for that many plies, and on through its captures and checks. Those
    // positions get no score, and such a game no result.
    int stride;
} Player;

typedef enum {
    ADJUDICATE_ALL,   // Clear wins and dead draws end early.
    ADJUDICATE_DRAWS, // Wins are played to the mate.
} Adjudication;

// Fills all of the record but its origin. The searchers are not made to forget first. Returns false if `abandon`, which
// may be NULL, was set before the end.
bool playout(const Player players[COLOR_COUNT], const Position *start, Adjudication adjudication,
             const atomic_bool *abandon, GameRecord *record);

// A searcher for games of about that many nodes a move.
Searcher *playout_searcher(uint64_t nodes, Error *error);
