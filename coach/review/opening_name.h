// The name of a game's opening.
#pragma once

#include "coach/review/games.h"

// Fills an empty buffer with the name, without its variation. It comes from the tags Opening, ECOUrl or ECO, or else it
// is the first moves.
void opening_write_name(Buffer *out, const PlayedGame *game);
