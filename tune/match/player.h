// A player, as the game loop sees it. Each kind starts its own struct with this one.
#pragma once

#include "search/searcher.h"

typedef struct Player Player;

struct Player {
    // Forgets earlier games. The tunables must last until the game ends.
    void (*new_game)(Player *player, const Tunables *tunables);
    // The line starts with the move, and lasts until the next call. The game must not be over.
    const PvLine *(*choose_move)(Player *player, const State *state, Random *random);
    void (*close)(Player *player);
};

static inline void player_close(Player *player) {
    if (player) player->close(player);
}

// Enroque's own search, in this process.
typedef struct {
    Player player;
    Searcher *searcher;
    const Tunables *tunables;
    const BoardGame *game;
    const SearchAlgorithm *algorithm;
    Limits limits;
} InternalPlayer;

// `nodes` is about how many it will search for a move.
InternalPlayer *internal_player_create(const BoardGame *game, const SearchAlgorithm *algorithm, Limits limits,
                                       uint64_t nodes, Error *error);
Player *random_player_create(const BoardGame *game, Error *error);

// A searcher with a transposition table that suits about that many nodes a move.
Searcher *searcher_for_nodes(uint64_t nodes, Error *error);
