// Whether the game's past spoils a win that the tablebases promise.
#pragma once

#include "boards/chess/game.h"
#include "eval/endgame/probe.h"

// The side to move has lost by the tables. True proves that it can force a draw all the same; the search for one is
// bounded, so false proves nothing.
bool defender_forces_repetition(const Game *game, WdlProbe *probe);
