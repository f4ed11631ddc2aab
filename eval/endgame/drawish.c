#include "eval/endgame/drawish.h"

static bool each_side_has_only(const Board *board, PieceType type) {
    const Bitboard white = board_non_pawns(board, WHITE), black = board_non_pawns(board, BLACK);
    return bits_count(white) == 1 && bits_count(black) == 1 && (white | black) == board->by_type[type];
}

// Whether the defender's king stands before the pawns, none of which is more than a file away or past the fifth rank.
static bool king_stops_pawns(const Board *board, Color attacker) {
    const Bitboard king = board_pieces(board, opponent(attacker), KING), pawns = board_pieces(board, attacker, PAWN);
    const Bitboard advanced = span_forward(attacker, relative_rank_set(attacker, RANK_5));
    return !(pawns & (advanced | ~span_forward(opponent(attacker), king | shift_sideways(king))));
}

static bool has_opposite_bishops(const Board *board) {
    return each_side_has_only(board, BISHOP) && bits_count(board->by_type[BISHOP] & DARK_SQUARES) == 1;
}

// The defender checks from the side or from behind, and such pawns give the attacker's king no shelter.
static bool has_rook_and_bishop_pawns(const Board *board, Color attacker) {
    const Bitboard files = file_set(FILE_A) | file_set(FILE_C) | file_set(FILE_F) | file_set(FILE_H);
    return each_side_has_only(board, ROOK) && !(board_pieces(board, attacker, PAWN) & ~files);
}

bool ending_is_drawish(const Board *board, Color attacker) {
    return bits_count(board_pieces(board, attacker, PAWN)) <= 2 && king_stops_pawns(board, attacker) &&
           (has_opposite_bishops(board) || has_rook_and_bishop_pawns(board, attacker));
}
