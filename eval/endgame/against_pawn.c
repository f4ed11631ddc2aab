// One man against a pawn.
#include "eval/endgame/kpk.h"
#include "eval/endgame/rules.h"

enum { APPROACH_WEIGHT = 15, PAWN_MOVE_WEIGHT = 10 };

// Counts the double push.
static int moves_to_promote(Color color, Square pawn) { return min_int(RANK_8 - relative_rank(color, pawn), 5); }

static Bitboard path_of(Square black_pawn) { return span_forward(BLACK, square_set(black_pawn)); }

// White wins by bringing the king to the pawn before it runs.
static Score win_against_pawn(const Board *board, Square pawn) {
    return known_win(board) + APPROACH_WEIGHT * closeness(board_king(board, WHITE), pawn + pawn_step(BLACK)) +
           PAWN_MOVE_WEIGHT * moves_to_promote(BLACK, pawn);
}

// KQKP. An advanced rook's or bishop's pawn with its king near may draw by stalemate, unless White gets in front of it.
static Score queen_against_pawn(const Board *board, Square pawn) {
    const Bitboard drawing_files = file_set(FILE_A) | file_set(FILE_C) | file_set(FILE_F) | file_set(FILE_H);
    const int moves = moves_to_promote(BLACK, pawn);
    const bool is_supported = square_distance(board_king(board, BLACK), pawn) + moves <= 4;
    if (!set_has(drawing_files, pawn) || moves > 2 || !is_supported || board->by_color[WHITE] & path_of(pawn))
        return win_against_pawn(board, pawn);
    return SCORE_DRAWISH * closeness(board_king(board, WHITE), pawn) / 6;
}

// By how many moves White's king and rook both cover the promotion square before Black can promote with support.
static int race_lead(const Board *board, Square pawn) {
    const Square goal = promotion_square(BLACK, pawn);
    const int black_moves =
        moves_to_promote(BLACK, pawn) + max_int(square_distance(board_king(board, BLACK), goal) - 1, 0);
    const int white_moves = square_distance(board_king(board, WHITE), goal);
    return black_moves - white_moves - (board->side == BLACK);
}

// Whether the rook guards the pawn's path, or has two moves in which to do so.
static bool rook_stops_pawn(const Board *board, Square pawn) {
    return rook_attacks(only_man(board, WHITE), board_occupied(board)) & (path_of(pawn) | square_set(pawn)) ||
           moves_to_promote(BLACK, pawn) - (board->side == BLACK) >= 2;
}

// KRKP. Black's king can gain moves by shouldering White's away or attacking the rook, so a close race is unclear.
static Score rook_against_pawn(const Board *board, Square pawn) {
    enum { SAFE_LEAD = 2 };
    const int lead = race_lead(board, pawn);
    if (set_has(path_of(pawn), board_king(board, WHITE)) || (lead >= SAFE_LEAD && rook_stops_pawn(board, pawn)))
        return win_against_pawn(board, pawn);
    return SCORE_DRAWISH / max_int(SAFE_LEAD - lead, 1);
}

// KBKP and KNKP. Only the pawn can win, by promoting.
static Score minor_against_pawn(Square pawn) { return -SCORE_DRAWISH / (1 + moves_to_promote(BLACK, pawn)); }

// What a side's pawn would be worth if the other pawn were gone: nothing if drawn, and more the sooner it promotes.
static Score pawn_chances(const Board *board, Color us) {
    const Square pawn = only_man(board, us);
    const bool wins = kpk_wins(board->side == us ? WHITE : BLACK, relative_square(us, board_king(board, us)),
                               relative_square(us, pawn), relative_square(us, board_king(board, opponent(us))));
    return wins ? SCORE_DRAWISH * (8 - moves_to_promote(us, pawn)) / 7 : SCORE_DRAW;
}

Score evaluate_against_pawn(const Board *board) {
    const Square pawn = only_man(board, BLACK);
    switch (piece_type(board->squares[only_man(board, WHITE)])) {
    case QUEEN: return queen_against_pawn(board, pawn);
    case ROOK: return rook_against_pawn(board, pawn);
    case PAWN: return pawn_chances(board, WHITE) - pawn_chances(board, BLACK);
    default: return minor_against_pawn(pawn);
    }
}
