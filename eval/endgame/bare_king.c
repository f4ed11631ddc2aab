// Any material against a bare king.
#include "eval/endgame/kpk.h"
#include "eval/endgame/rules.h"

enum {
    BARE_KING_BONUS = 100, // With a pawn's value it outweighs the progress that was scored before the last capture.
    MOP_UP_WEIGHT = 6,
    CORNER_WEIGHT = 50,
    PAWN_RANK_WEIGHT = 20,
    ESCORT_WEIGHT = 4,
};

static bool pieces_can_force_mate(const Board *board) {
    const Bitboard knights = board->by_type[KNIGHT], bishops = board->by_type[BISHOP];
    const bool has_bishop_pair = bishops & DARK_SQUARES && bishops & ~DARK_SQUARES;
    return board_straight_sliders(board) || has_bishop_pair || (bishops && knights) || bits_count(knights) > 2;
}

static bool has_only_bishop_and_knight(const Board *board) {
    return bits_count(board_non_pawns(board, WHITE)) == 2 && board->by_type[BISHOP] && board->by_type[KNIGHT];
}

// Bishop and knight mate only in a corner of the bishop's colour. Those are farthest from the other long diagonal.
static int corner_drive(const Board *board) {
    const Square king = board_king(board, BLACK);
    const Square seen = board->by_type[BISHOP] & DARK_SQUARES ? king : mirrored_square(king);
    return CORNER_WEIGHT * abs(7 - file_of(seen) - rank_of(seen));
}

static int mating_progress(const Board *board) {
    return MOP_UP_WEIGHT * mop_up(board) + (has_only_bishop_and_knight(board) ? corner_drive(board) : 0);
}

static int pawn_progress(const Board *board) {
    int progress = 0;
    FOR_EACH_SQUARE (pawn, board->by_type[PAWN])
        progress += PAWN_RANK_WEIGHT * rank_of(pawn) +
                    ESCORT_WEIGHT * closeness(board_king(board, WHITE), pawn + pawn_step(WHITE));
    return progress;
}

static bool one_pawn_wins_alone(const Board *board) {
    FOR_EACH_SQUARE (pawn, board->by_type[PAWN])
        if (!(span_forward(WHITE, square_set(pawn)) & board_non_pawns(board, WHITE)) &&
            kpk_wins(board->side, board_king(board, WHITE), pawn, board_king(board, BLACK)))
            return true;
    return false;
}

// Whether all pawns are on one rook's file, and no piece can drive Black's king from its corner.
static bool corner_is_fortress(const Board *board) {
    const Bitboard pawns = board->by_type[PAWN];
    if (pawns & ~file_set(FILE_A) && pawns & ~file_set(FILE_H)) return false;
    const Square rearmost = bits_lowest(pawns);
    // A knight can, unless the pawn is on the seventh rank, where protecting it with the king stalemates.
    if (board->by_type[KNIGHT]) return rank_of(rearmost) == RANK_7 && !bits_several(board->by_type[KNIGHT]);
    const bool is_dark = set_has(DARK_SQUARES, promotion_square(WHITE, rearmost));
    return !(board->by_type[BISHOP] & (is_dark ? DARK_SQUARES : ~DARK_SQUARES));
}

// Whether a piece protects the pawn, or White's king can before Black's king takes it.
static bool pawn_is_safe(const Board *board, Square pawn) {
    // A knight must stand behind the pawn, which then runs if the knight is taken.
    const Bitboard knights_ahead = board->by_type[KNIGHT] & span_forward(WHITE, rank_set(rank_of(pawn)));
    const Bitboard guards = board_non_pawns(board, WHITE) & ~knights_ahead;
    const int white_moves = square_distance(board_king(board, WHITE), pawn) - (board->side == WHITE);
    return board_attackers(board, pawn, board_occupied(board)) & guards ||
           white_moves <= square_distance(board_king(board, BLACK), pawn);
}

static bool pawns_are_safe(const Board *board) {
    const Bitboard pawns = board->by_type[PAWN];
    if (pawns_attack(WHITE, pawns) & pawns) return true;
    FOR_EACH_SQUARE (pawn, pawns)
        if (!pawn_is_safe(board, pawn)) return false;
    return true;
}

// A second man can lose a tempo, so that the opposition does not save Black.
static bool pawns_win(const Board *board) {
    if (one_pawn_wins_alone(board)) return true;
    const int men = bits_count(board->by_color[WHITE] & ~board->by_type[KING]);
    return men > 1 && !corner_is_fortress(board) && (men > 2 || pawns_are_safe(board));
}

// White's hope is to keep Black's king from the promotion square.
static Score pawn_chances(const Board *board) {
    int distance = 0;
    FOR_EACH_SQUARE (pawn, board->by_type[PAWN])
        distance = max_int(distance, square_distance(board_king(board, BLACK), promotion_square(WHITE, pawn)) - 1);
    return SCORE_DRAWISH * distance / 6;
}

Score evaluate_bare_king(const Board *board) {
    const Score win = known_win(board) + BARE_KING_BONUS + pawn_progress(board);
    if (pieces_can_force_mate(board)) return win + mating_progress(board);
    if (!board->by_type[PAWN]) return SCORE_DRAW;
    if (pawns_win(board)) return win;
    return bits_count(board->by_color[WHITE]) > 2 ? pawn_chances(board) : SCORE_DRAW;
}
