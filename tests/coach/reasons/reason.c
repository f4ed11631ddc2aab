#include "coach/reasons/reason.h"

#include "coach/reasons/motif.h"
#include "tests/support/searching.h"
#include "tests/support/support.h"

// The knight takes the queen, and is caught in the corner many moves later.
Test(reason, a_distant_loss_outranks_a_smaller_missed_gain) {
    const Game game = game_of("q3k3/1p3ppp/8/3N4/8/8/PP3PPP/6K1 b - - 0 30", "");
    const char *const moves = "h7h6 d5c7 e8d7 c7a8 d7c8 g1f1 c8b8 f1e2 b8a8 e2d3 a8b8 d3d4 b8c7 d4c5";
    const PvLine best = {.score = 900, .pv = variation_of(&game.position, "a8a2 d5e3 a2b2 g2g3")};
    const PvLine played = {.score = -480, .pv = variation_of(&game.position, moves)};
    Reason reason = {0};
    cr_expect_not(reason_by_material(&reason, &(MoveComparison){&game, best, played}, true));
    cr_expect(reason_by_material(&reason, &(MoveComparison){&game, best, played}, false));
    expect_text(buffer_text(&reason.text), "It loses material in the end, starting with 31. Nc7+.");
    buffer_free(&reason.text);
}

Test(reason, a_tactic_is_named_with_its_pieces) {
    static const char *const CASES[][3] = {
        {"r3k3/8/8/3N4/8/8/8/4K3 w - - 0 1", "d5c7 e8d7 c7a8", ": the knight forks king and rook"},
        {"8/8/8/3k3q/8/8/8/R3K3 w - - 0 1", "a1a5 d5d4 a5h5", ": the rook skewers king and queen"},
        {"4k3/8/8/4n3/8/8/5P2/4RK2 w - - 0 1", "f2f4 e8d7 f4e5", ": the knight on e5 is pinned to the king"},
        {"3q2k1/8/8/8/8/3B4/8/3RK3 w - - 0 1", "d3h7 g8h7 d1d8",
         ": the bishop's move uncovers the rook's attack on the queen"},
        {"4k3/1q6/8/8/4N3/8/8/4RK2 w - - 0 1", "e4c5 e8d8 c5b7", ": the knight moves with a discovered check"},
        {"4k3/8/8/8/8/1P6/b1P5/2K5 w - - 0 1", "c1b2 e8e7 b2a2", ": the bishop on a2 is trapped"},
        {"4k3/8/8/n7/8/8/8/R3K3 w - - 0 1", "a1a5", ": the knight on a5 is undefended"},
        {"4k3/4b3/8/8/1q2R3/8/8/6K1 w - - 0 1", "e4b4 e7b4", ""},
        {"4k3/4r3/8/8/7n/8/1q6/4RK1R w - - 0 1", "e1e7 e8e7", ""},
        {"4k3/4b3/8/8/7n/8/8/4RK1R w - - 0 1", "h1h4", ": its defender, the bishop on e7, is pinned to the king"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const Position start = position_of(CASES[i][0]);
        const PrincipalVariation line = variation_of(&start, CASES[i][1]);
        Buffer out = {0};
        motif_write(&out, &start.board, line.moves, line.length, WHITE);
        expect_text(buffer_text(&out), CASES[i][2]);
        buffer_free(&out);
    }
}

Test(reason, a_positional_one_names_a_piece_and_its_square) {
    const Game game = game_of("r2qk3/ppp2ppp/5B2/8/8/8/PPP2PPP/R2QK3 b q - 0 9", "");
    const MoveComparison lines = {
        &game, {.pv = variation_of(&game.position, "d8f6 c2c3")}, {.pv = variation_of(&game.position, "g7f6 c2c3")}};
    Reason reason = {0};
    cr_expect_not(reason_by_position(&reason, &lines, 100));
    cr_expect(reason_by_position(&reason, &lines, 10));
    expect_text(buffer_text(&reason.text), "The line 9... gxf6 10. c3 leaves Black with an isolated pawn on f6.");
    buffer_free(&reason.text);
}

// Far behind, a search gives its bishop away, or underpromotes, as readily as it defends.
Test(reason, a_line_shows_no_needless_sacrifice_or_underpromotion, .init = searching_set_up,
     .fini = searching_tear_down) {
    static const char *const CASES[][2] = {{"6k1/1p3ppp/8/8/8/2B2P1P/q5PK/8 b - - 0 30", "h7h6 c3g7 g8g7"},
                                           {"8/P5k1/8/8/8/8/5PPP/6K1 b - - 0 30", "g7g6 a7a8b g6g5"}};
    const Analyser analyser = {searcher, &tunables, 3000};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const Game game = game_of(CASES[i][0], "");
        const PvLine line = {.score = 500, .pv = variation_of(&game.position, CASES[i][1])};
        MoveComparison lines = {&game, line, line};
        comparison_play_out(&lines, &analyser);
        cr_expect(lines.played.pv.moves[0] == line.pv.moves[0] && lines.played.pv.moves[1] != line.pv.moves[1],
                  "case %zu", i);
    }
}
