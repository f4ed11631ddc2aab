// A player, as the game loop sees it. Each kind starts its own struct with this one.
#pragma once

#include "search/searcher.h"
#include "tune/uci/uci_engine.h"

// What sets a player apart in one game.
typedef struct {
    const Tunables *tunables; // For Enroque's own search.
    const char *commands;     // For a UCI engine, if not NULL: "setoption" lines.
} PlayerValues;

typedef struct {
    const State *start, *state;
    int plies;                       // Since the start.
    Move last_move;                  // If there has been one.
    Milliseconds clock, rival_clock; // In a timed game.
    Random *random;
} Turn;

typedef struct Player Player;

struct Player {
    // Forgets earlier games. The values must last until the game ends.
    void (*new_game)(Player *player, PlayerValues values);
    // The line starts with the move, and lasts until the next call. NULL forfeits the game, which must not be over.
    const PvLine *(*choose_move)(Player *player, const Turn *turn);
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
    bool omits_mate_solver;
} InternalPlayer;

// `nodes` is about how many it will search for a move.
InternalPlayer *internal_player_create(const BoardGame *game, const SearchAlgorithm *algorithm, Limits limits,
                                       uint64_t nodes, Error *error);
Player *random_player_create(const BoardGame *game, Error *error);
Player *uci_player_create(UciEngine *engine, Limits limits, bool plays_chess960, Error *error);

// A searcher with a transposition table that suits about that many nodes a move.
Searcher *searcher_for_nodes(uint64_t nodes, Error *error);
