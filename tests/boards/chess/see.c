#include "boards/chess/see.h"
#include "tests/support/support.h"

static void expect_worth(const Position *position, Move move, int worth) {
    if (!see_at_least(&position->board, move, worth) || see_at_least(&position->board, move, worth + 1))
        cr_assert_fail("move %x is not worth %d in %s", move, worth, fen_format(position, FEN_X).text);
}

Test(see, knows_batteries_kings_and_special_moves) {
    const struct {
        const char *fen, *move;
        int worth;
    } cases[] = {
        {"3r2k1/8/8/3p4/8/8/3R4/6K1 w - -", "d2d5", -400},  {"3r2k1/8/8/3p4/8/8/3R4/3Q2K1 w - -", "d2d5", 100},
        {"6k1/5p2/8/8/8/8/5R2/6K1 w - -", "f2f7", -400},    {"6k1/5p2/8/8/2B5/8/5R2/6K1 w - -", "f2f7", 100},
        {"3r2k1/8/8/3pP3/8/8/8/3R2K1 w - d6", "e5d6", 100}, {"r5k1/1P6/8/8/8/8/8/6K1 w - -", "b7a8q", 1300},
        {"r5k1/1P6/8/8/8/8/8/6K1 w - -", "b7b8q", -100},    {"r5k1/1P6/8/8/8/8/8/6K1 b - -", "a8c8", -1300},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Position position = position_of(cases[i].fen);
        expect_worth(&position, move_named(&position, cases[i].move), cases[i].worth);
    }
}

// Plays the exchange out on real boards, the cheapest piece first.
static int best_recapture(const Board *board, Square square) {
    const Bitboard attackers = board_attackers(board, square, board_occupied(board)) & board->by_color[board->side];
    for (PieceType type = PAWN; type <= KING; type++) {
        if (!(attackers & board->by_type[type])) continue;
        const bool promotes = type == PAWN && relative_rank(board->side, square) == RANK_8;
        const Move move =
            move_of(bits_lowest(attackers & board->by_type[type]), square, promotes ? MOVE_PROMOTE_QUEEN : MOVE_PLAIN);
        Board next;
        board_play(&next, board, move);
        if (type == KING) return board_checkers(&next, board->side) ? 0 : see_gain(board, move);
        return max_int(0, see_gain(board, move) - best_recapture(&next, square));
    }
    return 0;
}

static void agrees_with_playing_it_out(const Position *before, Move move, const Position *after) {
    if (move_kind(move) == MOVE_CASTLING) return;
    expect_worth(before, move, see_gain(&before->board, move) - best_recapture(&after->board, move_to(move)));
}

Test(see, equals_brute_force) { for_random_moves(4, 500, agrees_with_playing_it_out); }
