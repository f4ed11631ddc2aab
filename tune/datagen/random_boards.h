// Boards that no game from the standard position is likely to reach. All have White to move.
#pragma once

#include "base/random.h"
#include "boards/chess/board.h"

// Each side has its own back rank, as in Double Fischer Random.
Board random_chess960_board(Random *random);

// These two may be illegal.

// Up to 14 men. Both sides have as many pieces, though not of the same types.
Board random_ending_board(Random *random);

// The board after one or both sides have traded some men for others of about the same worth and all of one type.
Board random_odd_material_board(const Board *opening, Random *random);
