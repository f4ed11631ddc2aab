#include "boards/chess/zobrist.h"

#include "base/hash.h"

typedef enum { FEATURE_PIECE, FEATURE_CASTLING, FEATURE_EN_PASSANT, FEATURE_BLACK_TO_MOVE } Feature;

ZobristKeys zobrist;

static Key key_of(Feature feature, int which, int where) {
    const uint8_t description[] = {(uint8_t)feature, (uint8_t)which, (uint8_t)where};
    return hash_bytes(description, sizeof description);
}

void zobrist_init(void) {
    for (Square square = 0; square < SQUARE_COUNT; square++) {
        for (int piece = 0; piece < PIECE_COUNT; piece++)
            zobrist.piece[piece][square] = key_of(FEATURE_PIECE, piece, square);
        zobrist.castling[square] = key_of(FEATURE_CASTLING, rank_of(square), file_of(square));
        zobrist.en_passant[square] = key_of(FEATURE_EN_PASSANT, 0, file_of(square));
    }
    zobrist.black_to_move = key_of(FEATURE_BLACK_TO_MOVE, 0, 0);
}
