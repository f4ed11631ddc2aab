#include "tests/support/support.h"

static void keys_are_fresh(const Position *before, Move move, const Position *after) {
    (void)before, (void)move;
    Position fresh;
    position_set(&fresh, &after->board, after->halfmove_clock, after->move_number);
    if (fresh.key != after->key || fresh.checkers != after->checkers ||
        memcmp(fresh.group_keys, after->group_keys, sizeof fresh.group_keys) != 0)
        cr_assert_fail("stale keys in %s", fen_format(after, FEN_X).text);
}

Test(position, incremental_keys_equal_fresh_ones) { for_random_moves(1, 300, keys_are_fresh); }

Test(position, every_set_of_castling_rights_has_its_own_key) {
    Key keys[16];
    for (int rights = 0; rights < 16; rights++) {
        char fen[] = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq -";
        char *letters = strstr(fen, "KQkq");
        for (int i = 0; i < 4; i++)
            if (rights >> i & 1) letters[i] = '-';
        keys[rights] = position_of(fen).key;
        for (int other = 0; other < rights; other++) cr_expect_neq(keys[rights], keys[other]);
    }
    cr_expect_neq(position_of("4k3/8/8/8/8/8/8/4K1RR w G -").key, position_of("4k3/8/8/8/8/8/8/4K1RR w H -").key);
}

Test(position, en_passant_is_in_the_key_only_when_the_capture_is_legal) {
    cr_expect_neq(game_of("8/8/8/8/3p4/k7/4P3/4K3 w - -", "e2e4").position.key,
                  position_of("8/8/8/8/3pP3/k7/8/4K3 b - -").key);
    cr_expect_eq(game_of("8/8/8/8/k2p3R/8/4P3/4K3 w - -", "e2e4").position.key,
                 position_of("8/8/8/8/k2pP2R/8/8/4K3 b - -").key);
}

Test(position, passing_gives_the_key_of_the_other_side_to_move) {
    const Position position = position_of("8/8/8/8/3pP3/k7/8/4K3 b - e3");
    Position passed;
    position_play_null(&passed, &position);
    cr_expect_eq(passed.key, position_of("8/8/8/8/3pP3/k7/8/4K3 w - -").key);
}

Test(game, knows_each_ending) {
    const struct {
        const char *fen, *moves;
        Ending ending;
    } cases[] = {
        {START_FEN, "f2f3 e7e5 g2g4 d8h4", CHECKMATE},
        {"7k/5Q2/8/8/8/8/8/K7 b - -", "", STALEMATE},
        {START_FEN, "g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1", GAME_GOES_ON},
        {START_FEN, "g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1 f6g8", THREEFOLD},
        {"7k/8/6K1/8/8/8/8/R7 w - - 99 80", "a1a2", FIFTY_MOVES},
        {"7k/8/6K1/8/8/8/8/R7 w - - 99 80", "a1a8", CHECKMATE},
        {"7k/8/8/8/8/2b5/8/K1B5 w - -", "", INSUFFICIENT_MATERIAL},
        {"7k/8/8/8/8/1b6/8/K1B5 w - -", "", GAME_GOES_ON},
        {"7k/8/8/8/8/2n5/8/K1N5 w - -", "", GAME_GOES_ON},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Game game = game_of(cases[i].fen, cases[i].moves);
        cr_expect_eq(game_ending(&game), cases[i].ending, "%s %s", cases[i].fen, cases[i].moves);
    }
}
