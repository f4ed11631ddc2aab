// Random starts of Chess960.
#pragma once

#include "base/random.h"
#include "boards/chess/position.h"

// Removes one of the allowed squares from `empty`, and returns it.
Square take_random_square(Bitboard *empty, Bitboard allowed, Random *random);

void chess960_put_army(Board *board, Color color, Random *random);
Position chess960_position(Random *random);
