// Othello, on a DiscBoard. A forced pass is a move.
#pragma once

#include "boards/discs/board.h"

extern const Rules OTHELLO_RULES;

enum { OTHELLO_BLACK, OTHELLO_WHITE, OTHELLO_PLAYERS };

bool othello_must_pass(const State *state);
