// The names that occur most in a PGN, for telling a user who asked for another.
#pragma once

#include "boards/chess/pgn.h"

enum { ROSTER_NAMES = 64 };

// Zeroed, it is empty. Once it is full, a new name takes over the rarest one's count, which keeps the frequent ones.
typedef struct {
    int count;
    struct {
        char name[64];
        int64_t games;
    } entries[ROSTER_NAMES];
} Roster;

void roster_note(Roster *roster, const PgnGame *game);

// Says that no game has the player, and lists the names from the most frequent.
void roster_explain_missing(Roster roster, const char *player, Error *error);
