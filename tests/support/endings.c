#include "tests/support/endings.h"

#include <string.h>

Board random_ending(Random *random, const char *men) {
    static const char PIECES[] = "PpNnBbRrQqKk";
    Board board;
    do {
        board_clear(&board);
        board.side = (Color)random_below(random, COLOR_COUNT);
        for (const char *letter = men; *letter;) {
            const Piece piece = (Piece)(strchr(PIECES, *letter) - PIECES);
            const Square square = (Square)random_below(random, SQUARE_COUNT);
            const bool on_back_rank = rank_of(square) == RANK_1 || rank_of(square) == RANK_8;
            if (board.squares[square] != NO_PIECE || (piece_type(piece) == PAWN && on_back_rank)) continue;
            board_put(&board, piece, square);
            letter++;
        }
    } while (board_checkers(&board, opponent(board.side)));
    return board;
}

void require(bool holds, const char *fault, const Board *board) {
    if (!holds) cr_assert_fail("%s in %s", fault, fen_format(&(Position){.board = *board}, FEN_X).text);
}

void compute_bitbases(const Board *board, BitbaseKind kind) {
    for (BitbaseProgress progress; (progress = bitbases_advance(board, kind)) != BITBASES_READY;)
        require(progress != BITBASES_NO_MEMORY, "no memory", board);
}

Wdl bitbase_result(const Board *board) {
    compute_bitbases(board, BITBASE_WDL);
    Wdl wdl = WDL_DRAW;
    require(bitbases_probe(board, &wdl), "a probe fails", board);
    return wdl;
}
