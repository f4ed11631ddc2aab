#include "boards/chess/init.h"
#include "tests/support/support.h"

static void round_trips(const Position *before, Move move, const Position *after) {
    (void)before, (void)move;
    for (FenStyle style = FEN_X; style <= FEN_SHREDDER; style++) {
        const Fen fen = fen_format(after, style);
        Position read;
        Error error;
        if (!fen_parse(text_of(fen.text), CASTLING_UNKNOWN, &read, &error) || read.key != after->key ||
            read.halfmove_clock != after->halfmove_clock || read.move_number != after->move_number)
            cr_assert_fail("%s does not read back", fen.text);
    }
}

Test(fen, both_styles_round_trip) { for_random_moves(5, 200, round_trips); }

Test(fen, the_largest_counters_round_trip_after_a_move) {
    const Position before = position_of("4k3/8/8/8/8/8/8/4K2R b - - 99999999999 99999999999");
    const Move move = move_named(&before, "e8d8");
    Position after;
    position_play(&after, &before, move);
    round_trips(&before, move, &after);
    cr_expect_str_eq(fen_format(&after, FEN_X).text, "3k4/8/8/8/8/8/8/4K2R w - - 1000000 1000000");
}

Test(fen, what_can_be_played_is_tidied) {
    const struct {
        CastlingNotation notation;
        const char *given, *tidy;
    } cases[] = {
        {CASTLING_STANDARD, " 4k3/8/8/8/8/8/8/4K2R\tW ", "4k3/8/8/8/8/8/8/4K2R w - - 0 1"},
        {CASTLING_STANDARD, "4k3/8/8/8/8/8/8/4K2R w KQkq - -5 0", "4k3/8/8/8/8/8/8/4K2R w K - 0 1"},
        {CASTLING_STANDARD, "4k3/8/8/8/8/8/8/4K1R1 w K - 7", "4k3/8/8/8/8/8/8/4K1R1 w - - 7 1"},
        {CASTLING_CHESS960, "4k3/8/8/8/8/8/8/4K1R1 w KQ -", "4k3/8/8/8/8/8/8/4K1R1 w K - 0 1"},
        {CASTLING_UNKNOWN, "4k3/8/8/8/8/8/8/R4RK1 w KQ -", "4k3/8/8/8/8/8/8/R4RK1 w - - 0 1"},
        {CASTLING_STANDARD, "4k3/8/8/8/8/8/8/4K1RR w GH -", "4k3/8/8/8/8/8/8/4K1RR w G - 0 1"},
        {CASTLING_STANDARD, "4k3/8/8/8/4P3/8/8/4K3 b - e3 0 9", "4k3/8/8/8/4P3/8/8/4K3 b - - 0 9"},
        {CASTLING_STANDARD, "4k3/8/8/8/3p4/8/8/4K3 b - e3", "4k3/8/8/8/3p4/8/8/4K3 b - - 0 1"},
        {CASTLING_STANDARD, "4k3/8/8/8/3pP3/8/8/4K3 b e3 bm Kd7;", "4k3/8/8/8/3pP3/8/8/4K3 b - e3 0 1"},
        {CASTLING_STANDARD, "4k3/8/3N4/1B6/8/8/8/4RK2 b - -", "4k3/8/3N4/1B6/8/8/8/4RK2 b - - 0 1"},
    };
    chess_init();
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Position position;
        Error error;
        cr_assert(fen_parse(text_of(cases[i].given), cases[i].notation, &position, &error), "%s", error.message);
        expect_text(text_of(fen_format(&position, FEN_X).text), cases[i].tidy);
    }
}

Test(fen, what_cannot_be_played_is_refused_with_its_cause) {
    const char *const cases[][2] = {
        {"", "empty"},
        {"hello", "not a FEN"},
        {"4k3/8/8/8/8/8/4K3 w", "only 7 ranks"},
        {"4k3/8/8/8/8/8/8/4K3/8 w", "more than 8 ranks"},
        {"4k3/8/8/8/8/8/8/4K2 w", "rank 1 has only 7 squares"},
        {"4k3/88/8/8/8/8/8/4K3 w", "rank 7 has more than 8 squares"},
        {"4k3/8/8/3X4/8/8/8/4K3 w", "\"X\" on rank 5 is not a piece"},
        {"4k3/8/8/8/8/8/8/4K3", "side to move is missing"},
        {"4k3/8/8/8/8/8/8/4K3 x", "not w or b"},
        {"4k3/8/8/8/8/8/8/8 w", "White has no king"},
        {"4k2k/8/8/8/8/8/8/4K3 w", "Black has 2 kings"},
        {"4k3/8/8/8/8/8/8/p3K3 w", "back rank, at a1"},
        {"4k3/8/8/8/8/8/4R3/4K3 w", "Black is in check but not to move"},
        {"4k3/8/8/8/8/8/8/4K3 w - - 0 1 e1e2", "unexpected \"e1e2\""},
    };
    chess_init();
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Position position;
        Error error;
        cr_assert_not(fen_parse(text_of(cases[i][0]), CASTLING_STANDARD, &position, &error), "%s", cases[i][0]);
        expect_contains(error.message, cases[i][1]);
    }
}
