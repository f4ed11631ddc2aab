// A player, as the game loop sees it. Each kind starts its own struct with this one.
#pragma once

#include "search/openings/opening_file.h"
#include "search/searcher.h"
#include "tune/match/termination.h"
#include "tune/match/time_control.h"
#include "tune/uci/uci_engine.h"

// What sets a player apart in one game.
typedef struct {
    const Tunables *tunables; // For Enroque's own search.
    const char *commands;     // For a UCI engine, if not NULL: "setoption" lines.
} PlayerValues;

typedef struct {
    const State *start, *state;
    const BookLine *book_line; // The moves before the start, or NULL.
    int plies;                 // Since the start.
    Move last_move;            // If there has been one.
    const GameClock *clock, *rival_clock;
    Random *random;
} Turn;

// What it points at lasts until the player's next game or move.
typedef struct {
    const PvLine *line; // It starts with the move, and its score may be SCORE_NONE. NULL if the player has failed.
    int depth;
    Termination fault; // How it failed,
    const char *cause; // and the same in words, as in "it exited with status 1".
} Reply;

typedef struct Player Player;

struct Player {
    // Forgets earlier games. The values must last until the game ends.
    void (*new_game)(Player *player, PlayerValues values);
    // The game must not be over.
    Reply (*choose_move)(Player *player, const Turn *turn);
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
Player *uci_player_create(UciEngine *engine, Limits limits, bool needs_chess960, Error *error);

// A searcher with a transposition table that suits about that many nodes a move.
Searcher *searcher_for_nodes(uint64_t nodes, Error *error);
