// Endings in which an extra pawn or two seldom win.
#pragma once

#include "boards/chess/board.h"

bool ending_is_drawish(const Board *board, Color attacker);
