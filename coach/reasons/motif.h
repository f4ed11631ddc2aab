// Names the tactic by which a line wins a piece, and the pieces that take part.
#pragma once

#include "base/buffer.h"
#include "boards/chess/board.h"

// Appends a clause such as ": the knight forks king and rook", if the winner's
// greatest capture in the line comes of a tactic.
void motif_write(Buffer *out, const Board *start, const Move moves[], int plies, Color winner);
