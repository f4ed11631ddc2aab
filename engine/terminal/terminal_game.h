// A game between a person at the terminal and the engine.
#pragma once

#include "engine/front_end.h"
#include "engine/terminal/console.h"
#include "engine/terminal/saved_game.h"

enum { WEAKEST_LEVEL = 1, STRONGEST_LEVEL = 10 };

typedef struct {
    State start;
    bool shuffles;   // The start, for each game.
    int side, level; // The person's seat, and the engine's strength in all others.
    Limits limits;   // For each of the engine's moves.

    // For chess.
    const SavedGame *resumed; // Optional. The first game goes on from it.
    const char *resumed_path;
    void (*review)(void *context, const char *path); // Of a game that has just been saved.
    void *context;
} TerminalOptions;

// Plays the engine's game until the person quits.
void terminal_game_play(FrontEnd *front_end, Console *console, const TerminalOptions *options);
