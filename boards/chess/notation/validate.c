#include "boards/chess/notation/validate.h"

#include "boards/chess/notation/letters.h"

bool board_validate(const Board *board, Error *error) {
    for (Color color = WHITE; color <= BLACK; color++) {
        const int kings = bits_count(board_pieces(board, color, KING));
        if (kings == 0) return FAIL(error, "%s has no king", color_name(color));
        if (kings > 1) return FAIL(error, "%s has %d kings", color_name(color), kings);
    }
    const Bitboard stray_pawns = board->by_type[PAWN] & (rank_set(RANK_1) | rank_set(RANK_8));
    if (stray_pawns) {
        const Square pawn = bits_lowest(stray_pawns);
        return FAIL(error, "a pawn stands on the back rank, at %c%c", file_letter(pawn), rank_digit(pawn));
    }
    const Color waiting = opponent(board->side);
    return !board_checkers(board, waiting) || FAIL(error, "%s is in check but not to move", color_name(waiting));
}

Bitboard board_wing(const Board *board, Color color, bool short_side) {
    const Bitboard king = board_pieces(board, color, KING), back_rank = relative_rank_set(color, RANK_1);
    return king & back_rank ? back_rank & ~king & (short_side ? ~(king - 1) : king - 1) : 0;
}

Bitboard board_home_rooks(const Board *board, Color color) {
    return board_pieces(board, color, ROOK) & (board_wing(board, color, true) | board_wing(board, color, false));
}

void board_grant_castling(Board *board, Square rook) {
    if (rook == NO_SQUARE) return;
    const Color color = piece_color(board->squares[rook]);
    if (!(board->castling_rooks & board_wing(board, color, rook > board_king(board, color))))
        board->castling_rooks |= square_set(rook);
}

bool board_repair(Board *board, Error *error) {
    if (!board_validate(board, error)) return false;
    const Bitboard claimed = board->castling_rooks;
    board->castling_rooks = 0;
    FOR_EACH_SQUARE (rook, claimed & (board_home_rooks(board, WHITE) | board_home_rooks(board, BLACK)))
        board_grant_castling(board, rook);
    if (board->en_passant >= NO_SQUARE || !board_has_pseudo_legal_en_passant(board, board->en_passant) ||
        !board_en_passant_capturers(board, board->en_passant))
        board->en_passant = NO_SQUARE;
    return true;
}
