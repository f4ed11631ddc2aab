// Helpers for tests that run over all games.
#pragma once

#include "search/games.h"
#include "tests/support/support.h"

const BoardGame *board_game_of(const char *name);
State state_of(const BoardGame *game, const char *text);

// An unfinished position with no roll due, after up to that many random plies.
State random_state(const Rules *rules, int plies, Random *random);

// The same after exactly that many. Random play seldom lasts, so this takes only moves after which the game goes on.
State late_state(const Rules *rules, int plies, Random *random);
