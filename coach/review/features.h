// The positional features that a review can name.
#pragma once

#include "boards/chess/board.h"

// What is most clearly worse for that side on the first board than on the second, as a phrase such as "leaves the king
// more exposed". NULL if nothing is.
const char *features_name_worst(const Board *played, const Board *best, Color side);
