#include "boards/chess/notation/notation.h"
#include "tests/support/support.h"

static void round_trips(const Position *before, Move move, const Position *after) {
    (void)after;
    const Board *board = &before->board;
    const MoveName names[] = {move_to_uci(move, false), move_to_uci(move, true), move_to_san(board, move)};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        Move as_san = NO_MOVE, as_uci = move;
        Error error;
        if (!move_from_san(board, text_of(names[i].text), &as_san, &error) || as_san != move ||
            (i < 2 && !move_from_uci(board, text_of(names[i].text), &as_uci, &error)) || as_uci != move)
            cr_assert_fail("%s does not read back in %s", names[i].text, fen_format(before, FEN_X).text);
    }
}

Test(notation, san_and_uci_round_trip) { for_random_moves(6, 200, round_trips); }

Test(notation, loose_spellings_become_standard_san) {
    const char *const queens = "1k6/8/8/8/4Q2Q/8/8/K6Q w - -", *const pawns =
                                                                   "3r2k1/1bP2ppp/2n5/1P1pP3/B7/8/8/6K1 w - d6";
    const char *const cases[][3] = {
        {KIWIPETE, "0-0", "O-O"},    {KIWIPETE, "o-o-o!?", "O-O-O"}, {KIWIPETE, "Ne5-f7", "Nxf7"},
        {KIWIPETE, "nb1", "Nb1"},    {KIWIPETE, "bxa6", "Bxa6"},     {KIWIPETE, "de6", "dxe6"},
        {queens, "h4e1", "Qh4e1"},   {queens, "e4e1", "Qee1"},       {queens, "h1e1", "Q1e1"},
        {pawns, "exd6e.p.", "exd6"}, {pawns, "cd8q", "cxd8=Q+"},     {pawns, "c8(B)", "c8=B"},
        {pawns, "bxc6", "bxc6"},     {pawns, "B5B6", "b6"},          {"6k1/5ppp/8/8/8/8/8/R3K3 w", "Ra8", "Ra8#"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Position position = position_of(cases[i][0]);
        Move move = NO_MOVE;
        Error error;
        cr_assert(move_from_san(&position.board, text_of(cases[i][1]), &move, &error), "%s", error.message);
        expect_text(text_of(move_to_san(&position.board, move).text), cases[i][2]);
    }
}

Test(notation, bad_moves_are_refused_with_their_cause) {
    const Position position = position_of("1k6/4P3/2n5/1P6/8/8/R6R/4K3 w - -");
    const char *const cases[][2] = {{"Rd2", "ambiguous"}, {"O-O", "illegal"},      {"e8", "illegal"}, {"c6", "illegal"},
                                    {"Bxc6", "illegal"},  {"hello", "not a move"}, {"", "not a move"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Move move = NO_MOVE;
        Error error;
        cr_assert_not(move_from_san(&position.board, text_of(cases[i][0]), &move, &error), "%s", cases[i][0]);
        expect_contains(error.message, cases[i][1]);
    }
}

Test(notation, a_king_step_is_not_castling) {
    const Position position = position_of("4k3/8/8/8/8/8/8/5K1R w H -");
    cr_expect_eq(move_kind(move_named(&position, "f1g1")), MOVE_PLAIN);
    cr_expect_eq(move_kind(move_named(&position, "f1h1")), MOVE_CASTLING);
}
