// Validates a position from outside, and the castling and en passant rights that it claims.
#pragma once

#include "base/error.h"
#include "boards/chess/position.h"

// Checks the pieces and the side to move.
bool board_validate(const Board *board, Error *error);

// Checks that, and drops the rights that cannot be used.
bool board_repair(Board *board, Error *error);

// The back-rank squares on one side of the king; none if the king has left that rank.
Bitboard board_wing(const Board *board, Color color, bool short_side);

// The rooks that stand on either wing.
Bitboard board_home_rooks(const Board *board, Color color);

// For a home rook, or NO_SQUARE. A king has at most one right on each wing, so a second is ignored.
void board_grant_castling(Board *board, Square rook);
