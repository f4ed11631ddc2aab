#include "coach/puzzle.h"
#include "tests/support/support.h"

static void expect_themes(const char *fen, const char *moves, int owed, const char *wanted) {
    Puzzle puzzle = {.solution.start = position_of(fen)};
    Error error;
    cr_assert(puzzle_read_moves(&puzzle, text_of(moves), &error), "%s", error.message);
    Buffer names = {0};
    themes_write_names(&names, tactics_detect(&puzzle.solution, owed));
    expect_text(buffer_text(&names), wanted);
    buffer_free(&names);
}

Test(tactics, each_theme_is_named_and_no_other) {
    expect_themes("4k3/8/8/3n4/8/8/8/3RK3 w - -", "d1d5", 0, "hangingPiece endgame");
    expect_themes("r3k3/8/8/3N4/8/8/8/4K3 w - -", "d5c7 e8d7 c7a8", 0, "fork endgame");
    expect_themes("4k3/8/8/4q3/8/8/8/R4K2 w - -", "a1e1 e5e1 f1e1", 0, "pin endgame queenRookEndgame");
    expect_themes("4q3/8/8/4k3/8/8/8/R4K2 w - -", "a1e1 e5d5 e1e8", 0, "skewer endgame queenRookEndgame");
    expect_themes("4k3/7q/8/8/8/4B3/8/K3R3 w - -", "e3d4 e8d8 d4c3", 0, "discoveredAttack endgame");
    expect_themes("6k1/5ppp/8/8/8/8/8/4R1K1 w - -", "e1e8", 0, "backRankMate mateIn1 endgame rookEndgame");
    expect_themes("k7/8/8/8/8/8/6R1/K6R w - -", "g2g7 a8b8 h1h8", 0, "mateIn2 endgame rookEndgame");
    expect_themes("8/P7/8/8/8/8/7k/K7 w - -", "a7a8q", 0, "promotion endgame pawnEndgame");
    expect_themes(START_FEN, "e2e4", 0, "opening");
    expect_themes("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 20", "a2a3", 0, "middlegame");
}

Test(tactics, taking_back_is_no_tactic) { expect_themes("4k3/8/8/3n4/8/8/8/3RK3 w - -", "d1d5", 300, "endgame"); }

static int winning_length(const char *fen, const char *moves) {
    Puzzle puzzle = {.solution.start = position_of(fen)};
    Error error;
    cr_assert(puzzle_read_moves(&puzzle, text_of(moves), &error), "%s", error.message);
    PvLine line = {.pv.length = puzzle.solution.length};
    memcpy(line.pv.moves, puzzle.solution.moves, sizeof puzzle.solution.moves);
    return combination_from(&puzzle.solution.start, &line, 0).length;
}

Test(tactics, a_line_is_cut_where_the_winnings_are_safe) {
    cr_expect_eq(winning_length("r3k3/8/8/3N4/8/8/8/4K3 w - -", "d5c7 e8d7 c7a8 d7c6 e1e2"), 3);
    cr_expect_eq(winning_length("3rk3/8/8/8/8/8/8/3RK3 w - -", "d1d8 e8d8 e1e2"), 0);
}
