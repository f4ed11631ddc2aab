// What people are taught to like in a move, whatever a search says of it.
#pragma once

#include "boards/chess/game.h"
#include "eval/score.h"

// Positive for a natural move, in the search's units.
Score habit_appeal(const Game *game, Move move);
