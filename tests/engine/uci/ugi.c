#include "engine/uci/go.h"
#include "tests/support/protocol.h"

#define CONNECT4 "ugi\nsetoption name game value connect4\nuginewgame\n"
#define GAME(name) "setoption name Game value " name "\n"

Test(ugi, answers_a_runner) {
    expect_reply("ugi\n", "var rolit4 var einstein\n");
    expect_reply("ugi\n", "\nugiok\n");
    expect_reply(CONNECT4 "position startpos moves 1 2 1\nquery p1turn\nquery gameover\nquery result\n",
                 "response false\nresponse false\nresponse none\n");
    expect_reply(CONNECT4 "position fen 121212 moves 1\nquery gameover\nquery result\ngo depth 2\n",
                 "response true\nresponse p1win\n");
    expect_reply(CONNECT4 "position fen 121212\ngo p1time 1000 p2time 1000 p1inc 10 p2inc 10\n", "bestmove 1\n");
    expect_reply("ugi\nposition startpos moves f2f3 e7e5 g2g4 d8h4\nquery result\n", "response p2win\n");
}

Test(ugi, bestmove_is_two_words_even_in_chess) {
    cr_expect_not(strstr(strstr(converse("ugi\ngo depth 5\n").out, "bestmove"), "ponder"));
}

Test(ugi, a_generic_search_plays_on_after_an_unclaimed_draw) {
    expect_reply(
        "setoption name Search value alphabeta\nposition fen 6k1/5ppp/8/8/8/8/8/4R1K1 w - - 100 90\ngo depth 2\n",
        "bestmove e1e8");
}

Test(ugi, knows_more_players_and_dice) {
    expect_reply(GAME("rolit3") "position startpos moves f4 f3\nquery turn\nquery p3turn\n",
                 "response 3\nresponse true\n");
    expect_reply(GAME("rolit3") "position startpos moves f4 f3\ngo p1time 9000000 p2time 9000000 p3time 20\n",
                 "bestmove ");
    expect_reply(GAME("einstein") "query roll\ngo depth 2\n", "response true\ninfo string ERROR a roll is due");
    expect_reply(GAME("einstein") "position startpos moves 3\ngo depth 2 searchmoves c1d1\n", "bestmove c1d1\n");
    expect_reply(GAME("othello") "go perft 5\n", "Nodes searched: 1396\n");
}

Test(ugi, rolls_a_fair_die_for_a_runner) {
    enum { ROLLS = 1200, EACH = ROLLS / 6, FIVE_DEVIATIONS = 65 };
    Buffer script = {0};
    buffer_print(&script, "ugi\n" GAME("einstein"));
    for (int i = 0; i < ROLLS; i++) buffer_print(&script, "go p1time 100 p2time 100\n");
    const Outcome outcome = converse(script.bytes);
    buffer_free(&script);
    for (char answer[] = "bestmove 1\n"; answer[9] <= '6'; answer[9]++)
        cr_expect_lt(abs(count_occurrences(outcome.out, answer) - EACH), FIVE_DEVIATIONS, "%s", answer);
}

Test(ugi, a_player_without_a_clock_takes_the_shortest) {
    Go go;
    cr_assert(go_parse(text_of("p1time 9000 p2time 40"), &go, &(Error){0}));
    cr_expect_eq(go_limits(&go, 2).clock, 40);
    cr_expect_eq(go_limits(&go, 0).clock, 9000);
}

Test(ugi, names_the_cause_of_bad_input) {
    expect_reply(GAME("go"), "ERROR Game: there is no game \"go\"");
    expect_reply("setoption name Search value best\n", "ERROR Search: takes auto, minimax");
    expect_reply(CONNECT4 "position startpos moves 4 9\ngo depth 1\n",
                 "ply 2: \"9\" is not a column from 1 to 7\nbestmove 0000\n");
    expect_reply(CONNECT4 "position fen x\nquery result\n", "response none\n");
    expect_reply(CONNECT4 "position fen 44 55\n", "ERROR bad position: unexpected \"55\"");
    expect_reply(CONNECT4 "query winner\n", "not \"winner\"\nresponse none\n");
    expect_reply(GAME("othello") "position fen XO- X\n", "there are 3 squares, not 64");
    expect_reply(GAME("othello") "position startpos moves a1\n", "a1 turns no disc");
    expect_reply(GAME("othello") "position startpos moves pass\n", "only a player without a move may pass");
    expect_reply(GAME("rolit4") "position startpos moves c3\n", "a capture is compulsory");
    expect_reply(GAME("einstein") "position fen AA---/-----/-----/-----/----a X\n", "stone A is there twice");
    expect_reply(GAME("einstein") "position startpos moves 1 c1d2\n", "a roll of 1 moves no stone on c1");
}

Test(ugi, another_game_leaves_no_trace_in_chess) {
    const int64_t nodes = last_number_after(converse("go depth 8\n").out, " nodes ");
    const Outcome after = converse(GAME("rolit4") "setoption name Search value maxn\ngo depth 4\n" GAME(
        "chess") "setoption name Search value auto\ngo depth 8\n");
    cr_expect_eq(last_number_after(after.out, " nodes "), nodes);
}

Test(ugi, the_weights_file_reaches_each_game) {
    const char *path = scratch_text("c4.weights", "enroque-weights 1\nconnect4_column 0 0 0 77\nend\n");
    const Outcome outcome =
        converse_about(CONNECT4 "setoption name WeightsFile value %s\nposition fen 4\neval\n", path);
    expect_contains(outcome.out, "X        +77\nO        -77\n");
    cr_expect_not(strstr(outcome.out, "using the classical"));
}
