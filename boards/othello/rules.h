// Othello, on a DiscBoard. A forced pass is a move.
#pragma once

#include "boards/discs/board.h"

extern const Rules OTHELLO_RULES;
