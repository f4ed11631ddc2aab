// The 24 bytes of pieces that start a position in bulletformat and in viriformat: the occupied squares, then four bits
// for the piece on each. Those are its type, or 6 for a rook that may castle, plus 8 for Black's.
#pragma once

#include "base/files/binary.h"
#include "boards/chess/board.h"

// The board gets its castling rights, and White to move. It is not yet validated.
bool trainer_board_take(BinaryReader *in, Board *board, Error *error);

void trainer_board_put(Buffer *out, const Board *board);
