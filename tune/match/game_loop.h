// The game loop under datagen and matches: plays one game of any kind between any players.
#pragma once

#include "tune/match/player.h"

// An adjudicated game is drawn at this length.
enum { MAX_GAME_PLIES = 500 };

// Adjudication goes by the players' scores, and is for two players only.
typedef enum {
    ADJUDICATE_NOTHING,
    ADJUDICATE_DRAWS, // Wins are played to the mate.
    ADJUDICATE_ALL,   // Clear wins and dead draws end early.
} Adjudication;

typedef struct {
    const State *before;
    Reply reply;
    double seconds;
    const GameClock *clock; // The mover's, after the move.
} PlayedMove;

typedef struct {
    const Rules *rules;
    Player *seats[MAX_PLAYERS]; // One player may take several. The caller starts their new game.
    Adjudication adjudication;
    GameClock clocks[MAX_PLAYERS];
    const BookLine *book_line;  // Optional. The moves that led to the start.
    Random dice, choices;       // Apart, so that the players' choices do not change the rolls.
    const atomic_bool *abandon; // Optional.

    // Optional. Sees each line that a player chooses, and returns how many of its plies to play. Otherwise it is one.
    int (*on_line)(void *context, const State *state, const PvLine *line);
    // Optional. Sees each move that a player makes in time.
    void (*on_move)(void *context, const PlayedMove *move);
    void *context;
} GameSetup;

typedef struct {
    unsigned winners; // A bit for each seat that won or shared the win. A draw has them all.
    int plies;
    Termination termination;
    const char *cause; // Of a player's fault, as in its Reply. Otherwise NULL.
    bool is_forfeit;   // The fault lost the game. A flag that falls against a bare king draws it.
} GameOutcome;

// False if the game was abandoned.
bool game_loop_run(GameSetup setup, const State *start, GameOutcome *outcome);

// For the player who holds `seats`: 2 if only they won, 0 if only others did, and otherwise 1.
static inline int outcome_half_points(GameOutcome outcome, unsigned seats) {
    return 1 + ((outcome.winners & seats) != 0) - ((outcome.winners & ~seats) != 0);
}
