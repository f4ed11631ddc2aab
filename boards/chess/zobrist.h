// Zobrist hashing: a random key for each feature of a position, from tables that `chess_init` fills.
#pragma once

#include "boards/chess/types.h"

typedef uint64_t Key;

typedef struct {
    Key piece[PIECE_COUNT][SQUARE_COUNT];
    Key castling[SQUARE_COUNT];       // By the rook's square.
    Key en_passant[SQUARE_COUNT + 1]; // Zero for NO_SQUARE.
    Key black_to_move;
} ZobristKeys;

extern ZobristKeys zobrist;

void zobrist_init(void);
