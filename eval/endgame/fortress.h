// Known draws in which the attacker has far more material.
#pragma once

#include "boards/chess/board.h"

// Whether the attacker cannot win, whoever is to move. Captures and other tactics are left to the search.
bool defender_has_fortress(const Board *board, Color attacker);
