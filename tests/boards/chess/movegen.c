#include "boards/chess/movegen.h"
#include "tests/support/support.h"

static void classes_partition_the_moves(const Position *before, Move move, const Position *after) {
    (void)before, (void)move;
    const Board *board = &after->board;
    const Threats threats = threats_find(board);
    MoveList all, parts;
    movegen_legal(board, &all);
    const int noisy = movegen_noisy(board, &threats, parts.moves);
    parts.count = noisy + movegen_quiet(board, &threats, parts.moves + noisy);

    bool agree = parts.count == all.count && movegen_count(board) == all.count && threats.checkers == after->checkers;
    for (int i = 0; i < parts.count; i++)
        agree &= move_list_contains(&all, parts.moves[i]) && board_is_noisy(board, parts.moves[i]) == (i < noisy);
    if (!agree) cr_assert_fail("the generators disagree in %s", fen_format(after, FEN_X).text);
}

Test(movegen, noisy_and_quiet_make_up_the_list_and_the_count) { for_random_moves(2, 200, classes_partition_the_moves); }

static void only_listed_moves_are_included(const Position *before, Move move, const Position *after) {
    (void)after;
    if (move_kind(move) == MOVE_PLAIN && !before->checkers && before->key % 16) return;
    const Threats threats = threats_find(&before->board);
    MoveList legal;
    movegen_legal(&before->board, &legal);
    int included = 0;
    for (int bits = 0; bits <= UINT16_MAX; bits++) {
        if (!move_is_legal(&before->board, &threats, (Move)bits)) continue;
        included++;
        if (!move_list_contains(&legal, (Move)bits)) cr_assert_fail("%x in %s", bits, fen_format(before, FEN_X).text);
    }
    cr_assert_eq(included, legal.count, "%s", fen_format(before, FEN_X).text);
}

Test(movegen, any_sixteen_bits_are_judged_rightly) { for_random_moves(3, 24, only_listed_moves_are_included); }

Test(movegen, a_board_full_of_queens_fits_the_list) {
    MoveList legal;
    const Position position = position_of("QQQQQQBk/Q5RB/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/KQQQQQQQ w - -");
    movegen_legal(&position.board, &legal);
    cr_expect_gt(legal.count, 256);
    cr_expect_eq(legal.count, movegen_count(&position.board));
}
