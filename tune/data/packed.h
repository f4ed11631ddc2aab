// A board's pieces in 24 bytes: the occupied squares, then four bits for the piece on each, in order.
#pragma once

#include "boards/chess/board.h"

enum { MAX_PACKED_PIECES = 32 };

typedef struct {
    Bitboard occupied;
    uint8_t pieces[MAX_PACKED_PIECES / 2];
} PackedPieces;

static inline Piece packed_piece(const PackedPieces *packed, int index) {
    return packed->pieces[index / 2] >> index % 2 * 4 & 15;
}

// The board must have at most MAX_PACKED_PIECES.
static inline PackedPieces pack_pieces(const Board *board) {
    PackedPieces packed = {.occupied = board_occupied(board)};
    int index = 0;
    FOR_EACH_SQUARE (square, packed.occupied) {
        packed.pieces[index / 2] |= (uint8_t)(board->squares[square] << index % 2 * 4);
        index++;
    }
    return packed;
}

// False if the bytes are not a set of pieces. The board gets no rights, and White to move.
static inline bool unpack_pieces(const PackedPieces *packed, Board *board) {
    board_clear(board);
    int index = 0;
    FOR_EACH_SQUARE (square, packed->occupied) {
        if (index == MAX_PACKED_PIECES || packed_piece(packed, index) >= PIECE_COUNT) return false;
        board_put(board, packed_piece(packed, index++), square);
    }
    return true;
}
