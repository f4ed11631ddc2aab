// Lichess's published rule for a player's accuracy in a game.
#pragma once

#include "coach/review/games.h"

// From 0 to 100, for a game that has its scores. NAN if that side has not moved.
double game_accuracy(const PlayedGame *game, Color side);
