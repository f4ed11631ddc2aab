// The most frequent player names in a PGN, to suggest when the requested player has no game.
#pragma once

#include "boards/chess/pgn/pgn.h"

enum { MAX_PLAYER_NAMES = 64 };

// Zeroed, it is empty. Once it is full, a new name takes over the rarest one's count, which keeps the frequent ones.
typedef struct {
    int count;
    struct {
        char name[64];
        int64_t games;
    } entries[MAX_PLAYER_NAMES];
} PlayerNames;

void player_names_note(PlayerNames *names, const PgnGame *game);

// Says that no game has the player, and lists the names from the most frequent.
void player_names_explain_missing(PlayerNames names, const char *player, Error *error);
