// Chess behind the interface of all games. The chess search does not go through it.
#pragma once

#include "boards/chess/game.h"
#include "boards/rules.h"

extern const Rules CHESS_RULES;

static inline const Game *chess_of(const State *state) { return (const Game *)state; }
static inline void chess_set(State *state, const Position *position) { game_start((Game *)state, position); }
