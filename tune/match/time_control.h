// Time controls such as 40/10+0.1, and the clocks that run under them.
#pragma once

#include "base/buffer.h"
#include "search/limits.h"

// A player loses on time by overstepping its clock by more milliseconds than this.
enum { TIME_MARGIN = 100 };

// Reads [MOVES/][MINUTES:]SECONDS[+INCREMENT] into the limits of a game's first move.
bool time_control_parse(Text text, Limits *limits);

// In that form, which is also PGN's.
void time_control_write(Buffer *out, const Limits *limits);

// Zeroed, it stands for a player without a clock.
typedef struct {
    bool is_used;
    double left; // In milliseconds.
    Milliseconds base, increment;
    int moves_in_period, moves_to_go; // Both are 0 if the base is given only once.
} GameClock;

GameClock game_clock_start(const Limits *limits);

// Charges a move to the clock. False if the flag fell.
bool game_clock_press(GameClock *clock, double seconds);

// Some engines take 0 to mean that there is no clock.
Milliseconds game_clock_shown(const GameClock *clock);
