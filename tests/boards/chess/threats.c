#include "boards/chess/threats.h"

#include "tests/support/support.h"

static PieceType type_rank(PieceType type) { return type == BISHOP ? KNIGHT : type; }

static void agrees_with_each_squares_attackers(const Position *before, Move move, const Position *after) {
    (void)before, (void)move;
    const Board *board = &after->board;
    LesserAttacks expected = {0};
    for (Square square = 0; square < SQUARE_COUNT; square++)
        FOR_EACH_SQUARE (from,
                         board_attackers(board, square, board_occupied(board)) & board->by_color[opponent(board->side)])
            for (PieceType type = KNIGHT; type <= QUEEN; type++)
                if (type_rank(piece_type(board->squares[from])) < type_rank(type))
                    expected.on[type] |= square_set(square);

    const LesserAttacks found = lesser_attacks(board);
    if (memcmp(&found, &expected, sizeof found) != 0) cr_assert_fail("%s", fen_format(after, FEN_X).text);
}

Test(threats, lesser_attacks_are_those_of_cheaper_pieces) {
    for_random_moves(4, 50, agrees_with_each_squares_attackers);
}
