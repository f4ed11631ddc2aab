#include "boards/chess/chess960.h"

Square take_random_square(Bitboard *empty, Bitboard allowed, Random *random) {
    Bitboard choices = *empty & allowed;
    for (int skipped = random_below(random, bits_count(choices)); skipped > 0; skipped--) choices &= choices - 1;
    const Square square = bits_lowest(choices);
    *empty ^= square_set(square);
    return square;
}

void chess960_put_army(Board *board, Color color, Random *random) {
    Bitboard empty = relative_rank_set(color, RANK_1);
    board_put(board, piece_of(color, BISHOP), take_random_square(&empty, DARK_SQUARES, random));
    board_put(board, piece_of(color, BISHOP), take_random_square(&empty, ~DARK_SQUARES, random));
    board_put(board, piece_of(color, QUEEN), take_random_square(&empty, empty, random));
    for (int i = 0; i < 2; i++) board_put(board, piece_of(color, KNIGHT), take_random_square(&empty, empty, random));

    // The king takes the middle one of the three squares that are left.
    const Bitboard rooks = square_set(bits_lowest(empty)) | square_set(bits_highest(empty));
    FOR_EACH_SQUARE (square, empty) board_put(board, piece_of(color, set_has(rooks, square) ? ROOK : KING), square);
    board->castling_rooks |= rooks;
    FOR_EACH_SQUARE (square, relative_rank_set(color, RANK_2)) board_put(board, piece_of(color, PAWN), square);
}

Position chess960_position(Random *random) {
    Board board;
    board_clear(&board);
    chess960_put_army(&board, WHITE, random);
    FOR_EACH_SQUARE (square, board.by_color[WHITE])
        board_put(&board, piece_of(BLACK, piece_type(board.squares[square])), relative_square(BLACK, square));
    board.castling_rooks = board.by_type[ROOK];
    Position position;
    position_set(&position, &board, 0, 1);
    return position;
}
