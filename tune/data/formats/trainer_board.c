#include "tune/data/formats/trainer_board.h"

#include "tune/data/packed.h"

enum { CASTLING_ROOK = 6, BLACK_BIT = 8 };

bool trainer_board_take(BinaryReader *in, Board *board, Error *error) {
    PackedPieces packed = {.occupied = binary_take(in, 8)};
    for (size_t i = 0; i < sizeof packed.pieces; i++) packed.pieces[i] = (uint8_t)binary_take(in, 1);
    if (bits_count(packed.occupied) > MAX_PACKED_PIECES) return FAIL(error, "it is no position");
    board_clear(board);
    int index = 0;
    FOR_EACH_SQUARE (square, packed.occupied) {
        const int code = packed_piece(&packed, index++), type = code % BLACK_BIT;
        if (type > CASTLING_ROOK) return FAIL(error, "it has something that is no piece");
        board_put(board, piece_of(code & BLACK_BIT ? BLACK : WHITE, type == CASTLING_ROOK ? ROOK : (PieceType)type),
                  square);
        if (type == CASTLING_ROOK) board->castling_rooks |= square_set(square);
    }
    return true;
}

void trainer_board_put(Buffer *out, const Board *board) {
    PackedPieces packed = {.occupied = board_occupied(board)};
    int index = 0;
    FOR_EACH_SQUARE (square, packed.occupied) {
        const Piece piece = board->squares[square];
        const int type = board->castling_rooks & square_set(square) ? CASTLING_ROOK : (int)piece_type(piece);
        packed.pieces[index / 2] |= (uint8_t)((type + (piece_color(piece) == BLACK ? BLACK_BIT : 0)) << index % 2 * 4);
        index++;
    }
    binary_put(out, packed.occupied, 8);
    buffer_append(out, packed.pieces, sizeof packed.pieces);
}
