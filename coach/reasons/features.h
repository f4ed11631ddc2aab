// Positional features that a player can see on the board, such as an isolated pawn or an outpost.
#pragma once

#include "coach/reasons/comparison.h"

// Appends a sentence, without its full stop, about the feature in which the played line is most clearly worse than the
// best one. False if none is worth that many centipawns.
bool features_write_worst(Buffer *out, const MoveComparison *lines, int least_worth);
