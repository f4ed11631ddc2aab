#include "eval/endgame/fortress.h"

#include "eval/endgame/known_win.h"

static Bitboard squares_coloured_like(Square square) {
    return set_has(DARK_SQUARES, square) ? DARK_SQUARES : ~DARK_SQUARES;
}

static Square promotion_square(Color color, Square pawn) {
    return relative_square(color, square_at(file_of(pawn), RANK_8));
}

static bool is_rook_pawn(Square pawn) { return file_of(pawn) == FILE_A || file_of(pawn) == FILE_H; }

// Two knights can win against a pawn, whose moves prevent stalemate.
static bool cannot_force_mate(const Board *board, Color attacker) {
    const bool has_two_knights = bits_several(board_pieces(board, attacker, KNIGHT));
    return !has_mating_material(board, attacker) && !(has_two_knights && board_pieces(board, opponent(attacker), PAWN));
}

// The wrong rook pawn. Neither a king nor a bishop of the other colour can drive the defender from the corner.
static bool holds_the_corner(const Board *board, Color attacker, Square pawn) {
    const Color defender = opponent(attacker);
    const Square corner = promotion_square(attacker, pawn);
    // With its king stalemated, the defender might have to offer a pawn that would bring the attacker's off its file.
    const Bitboard offers = shift_sideways(span_forward(attacker, board_pieces(board, attacker, PAWN)));
    return is_rook_pawn(pawn) && square_distance(board_king(board, defender), corner) <= 1 &&
           !(board_non_pawns(board, attacker) & squares_coloured_like(corner)) &&
           !(board_pieces(board, defender, PAWN) & offers);
}

// A pawn on the sixth rank, near the edge, is blocked by one that the defender's king guards from the corner. The
// attacker's king can come near only by giving stalemate, so the defender must have no other man to move.
static bool holds_behind_a_pawn(const Board *board, Color attacker, Square pawn) {
    const Color defender = opponent(attacker);
    const Square blocker = pawn + pawn_step(attacker), king = board_king(board, defender);
    const Square corner = promotion_square(attacker, file_of(pawn) <= FILE_D ? FILE_A : FILE_H);
    const bool is_blocked = relative_rank(attacker, pawn) == RANK_6 &&
                            board->squares[blocker] == piece_of(defender, PAWN) &&
                            board->by_color[defender] == (square_set(blocker) | square_set(king));
    const bool is_guarded = square_distance(king, blocker) == 1 && relative_rank(attacker, king) == RANK_8;
    return is_blocked && is_guarded && square_distance(blocker, corner) == 1 &&
           square_distance(king, corner) < square_distance(board_king(board, attacker), corner);
}

// The attacker has pawns on one file, and at most a bishop.
static bool holds_against_one_file(const Board *board, Color attacker) {
    const Bitboard pawns = board_pieces(board, attacker, PAWN), pieces = board_non_pawns(board, attacker);
    const Square leader = attacker == WHITE ? bits_highest(pawns) : bits_lowest(pawns);
    if (pawns & ~file_set(file_of(leader)) || pieces & ~board->by_type[BISHOP] || bits_several(pieces)) return false;
    return holds_the_corner(board, attacker, leader) ||
           (!bits_several(pawns) && holds_behind_a_pawn(board, attacker, leader));
}

// A pawn on its first square, guarded by its king, guards a rook that keeps the attacker's king from the third rank.
static bool rook_holds_against_queen(const Board *board, Color attacker) {
    const Color defender = opponent(attacker);
    const Bitboard pieces = board_non_pawns(board, attacker);
    if (bits_several(pieces) || !(pieces & board->by_type[QUEEN])) return false;
    const Square king = board_king(board, defender);
    const Bitboard guards = board_pieces(board, defender, PAWN) & relative_rank_set(defender, RANK_2) &
                            king_attacks(king) & ~(file_set(FILE_A) | file_set(FILE_H));
    return pawns_attack(defender, guards) & board_pieces(board, defender, ROOK) &&
           relative_rank(defender, king) <= RANK_2 && relative_rank(defender, board_king(board, attacker)) >= RANK_4;
}

bool defender_has_fortress(const Board *board, Color attacker) {
    if (board_pieces(board, attacker, PAWN)) return holds_against_one_file(board, attacker);
    return cannot_force_mate(board, attacker) || rook_holds_against_queen(board, attacker);
}
