#include "tune/datagen/random_boards.h"

#include "boards/chess/chess960.h"
#include "boards/chess/see.h"

enum { MAX_ENDING_PIECES = 2, MAX_ENDING_PAWNS = 4, MAX_MEN = 16 }; // For each side.
enum { LEAST_RETURN_PERCENT = 70, MOST_RETURN_PERCENT = 140 };

static Bitboard squares_for(PieceType type) {
    return type == PAWN ? ~(rank_set(RANK_1) | rank_set(RANK_8)) : ALL_SQUARES;
}

Board random_chess960_board(Random *random) {
    Board board;
    board_clear(&board);
    for (Color color = WHITE; color <= BLACK; color++) chess960_put_army(&board, color, random);
    return board;
}

Board random_ending_board(Random *random) {
    const int pieces = random_below(random, MAX_ENDING_PIECES + 1);
    Bitboard empty = ~(Bitboard)0;
    Board board;
    board_clear(&board);
    for (Color color = WHITE; color <= BLACK; color++) {
        board_put(&board, piece_of(color, KING), take_random_square(&empty, empty, random));
        for (int i = 0; i < pieces; i++) {
            const PieceType type = (PieceType)(KNIGHT + random_below(random, QUEEN - KNIGHT + 1));
            board_put(&board, piece_of(color, type), take_random_square(&empty, empty, random));
        }
        for (int pawns = 1 + random_below(random, MAX_ENDING_PAWNS); pawns > 0; pawns--)
            board_put(&board, piece_of(color, PAWN), take_random_square(&empty, squares_for(PAWN), random));
    }
    return board;
}

// Returns their worth. Small trades, which real games have, are the likelier.
static int remove_men(Board *board, Color color, Random *random) {
    Bitboard men = board->by_color[color] & ~board->by_type[KING];
    int worth = 0;
    for (int count = 1 + random_below(random, 1 + random_below(random, MAX_MEN - 1)); count > 0 && men; count--) {
        const Square square = take_random_square(&men, men, random);
        worth += see_value(piece_type(board->squares[square]));
        board_remove(board, board->squares[square], square);
    }
    return worth;
}

static void add_men(Board *board, Color color, int worth, Random *random) {
    const PieceType type = (PieceType)random_below(random, QUEEN + 1);
    Bitboard home = 0;
    for (int rank = RANK_1; rank <= RANK_3; rank++) home |= relative_rank_set(color, rank);
    home &= squares_for(type) & ~board_occupied(board);
    for (; 2 * worth > see_value(type) && home && bits_count(board->by_color[color]) < MAX_MEN;
         worth -= see_value(type))
        board_put(board, piece_of(color, type), take_random_square(&home, home, random));
}

Board random_odd_material_board(const Board *opening, Random *random) {
    Board board = *opening;
    board.side = WHITE;
    board.en_passant = board.illegal_en_passant = NO_SQUARE;
    const int traders = 1 + random_below(random, 3); // A bit for each side.
    for (Color color = WHITE; color <= BLACK; color++) {
        if (!(traders >> color & 1)) continue;
        const int percent = LEAST_RETURN_PERCENT + random_below(random, MOST_RETURN_PERCENT - LEAST_RETURN_PERCENT);
        add_men(&board, color, remove_men(&board, color, random) * percent / 100, random);
    }
    return board;
}
