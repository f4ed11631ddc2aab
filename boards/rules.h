// What the generic searches, the protocol and the terminal know of a game. docs/games.md shows how to add one.
#pragma once

#include <stdalign.h>

#include "base/buffer.h"
#include "base/error.h"
#include "base/random.h"
#include "boards/move.h"

enum { MAX_PLAYERS = 4, STATE_BYTES = 1152, MAX_SIDE_LENGTH = 8 };

// Room for a position of any game. Each game lays its own struct over the start, and copies no more than that.
typedef struct {
    alignas(CACHE_LINE) unsigned char bytes[STATE_BYTES];
} State;

typedef struct {
    char symbol; // 0 for an empty square.
    int8_t owner;
    char number; // Optional.
} SquareView;

// A board as people see it, from the top left.
typedef struct {
    int width, height;
    const char *columns, *rows; // A label for each.
    bool turns_round;           // The second player sees it from the other end.
    SquareView squares[MAX_SIDE_LENGTH][MAX_SIDE_LENGTH];
    char caption[64];
} BoardView;

typedef struct {
    const char *name, *title;
    const char *guide; // How to win, and how to type a move.
    const char *start; // As `read` takes it.
    int player_count;
    const char *players[MAX_PLAYERS];
    bool plays_for_points;     // A wider margin is a better win. Otherwise a faster win is.
    bool perft_counts_endings; // By the game's tradition, one that ends early is a leaf too.

    // Takes a position from the front of `rest`.
    bool (*read)(Text *rest, State *state, Error *error);
    void (*write)(const State *state, Buffer *out);
    void (*draw)(const State *state, BoardView *view);
    uint64_t (*key)(const State *state);

    // The player to move or to roll, from 0.
    int (*turn)(const State *state);
    // There are no moves if and only if the game is over. The moves most likely to be best should come first.
    void (*list_moves)(const State *state, MoveList *moves);
    // The move must be legal. `next` may be `state`.
    void (*play)(State *next, const State *state, Move move);
    // The points of a finished game. The most points win.
    int (*points)(const State *state, int player);

    MoveName (*format_move)(Move move);
    // Fails with the reason, unless the move is legal.
    bool (*read_move)(const State *state, Text text, Move *move, Error *error);

    // The rest are optional.

    // Only for games with dice: whether the moves are now the rolls, all equally likely.
    bool (*awaits_roll)(const State *state);
    // Where a game may go on after a draw that nobody claimed: the moves, as if there were no such draws.
    void (*list_moves_regardless)(const State *state, MoveList *moves);
    // Rearranges the start, where the rules leave that to chance.
    void (*shuffle)(State *state, Random *random);
    // Move notation for people, where it differs from the protocol's.
    MoveName (*format_human_move)(const State *state, Move move);
    bool (*parse_human_move)(const State *state, Text text, Move *move, Error *error);
} Rules;

// The whole text must be a position, or "startpos". What follows a semicolon is ignored.
bool rules_parse(const Rules *rules, Text text, State *state, Error *error);
State rules_start(const Rules *rules);

bool rules_is_over(const Rules *rules, const State *state);

// For a position that a user gave, which is played on if it can be.
static inline void rules_list_root_moves(const Rules *rules, const State *state, MoveList *moves) {
    (rules->list_moves_regardless ? rules->list_moves_regardless : rules->list_moves)(state, moves);
}

static inline bool rules_await_roll(const Rules *rules, const State *state) {
    return rules->awaits_roll && rules->awaits_roll(state);
}

// A bit for each player who has, or shares, the most points in a finished game.
unsigned rules_winners(const Rules *rules, const State *state);

// NO_MOVE if the game is over.
Move rules_random_move(const Rules *rules, const State *state, Random *random);

// In the notation of people.
MoveName rules_format_human_move(const Rules *rules, const State *state, Move move);
bool rules_parse_human_move(const Rules *rules, const State *state, Text text, Move *move, Error *error);
