#include "tests/support/protocol.h"

#define BEFORE_A_PASS "play b d3\nplay w c3\nplay b b3\nplay w b2\nplay b f5\nplay w a3\nplay b a1\nplay w c1\n"
#define SHORTEST_GAME                                                                                                  \
    "play b e6\nplay w f4\nplay b e3\nplay w f6\nplay b g5\nplay w d6\nplay b e7\nplay w f5\nplay b c5\n"

static Outcome speak(const char *protocol, const char *script) {
    const Outcome outcome =
        run_words(&ENROQUE, text_of(script), (const char *const[]){protocol, "--nodes", "20000", NULL});
    cr_expect_eq(outcome.status, STATUS_OK);
    cr_expect_str_empty(outcome.err);
    return outcome;
}

Test(gtp, answers_in_the_form_of_the_specification) {
    cr_expect_str_eq(
        speak("gtp", "1 protocol_version\r\n\n# note\n\tname # note\n7 dance\nknown_command undo\n"
                     "boardsize 19\nboardsize\nkomi 6.5\nplay red a1\nplay b a1\nplay w f5\nundo\n"
                     "final_score\nquit\nname\n")
            .out,
        "=1 2\n\n= Enroque\n\n?7 unknown command\n\n= true\n\n? unacceptable size\n\n? syntax error\n\n= \n\n"
        "? syntax error\n\n? illegal move\n\n? illegal move\n\n? cannot undo\n\n? cannot score\n\n= \n\n");
    cr_expect_eq(count_occurrences(speak("gtp", "showboard\n").out, "\n\n"), 1);
}

Test(gtp, a_pass_may_be_played_asked_for_or_left_out) {
    expect_contains(speak("gtp", BEFORE_A_PASS "1 genmove b\n2 play w e3\n").out, "=1 pass\n\n=2 \n");
    expect_contains(speak("gtp", BEFORE_A_PASS "1 play b PASS\n2 play w e3\n").out, "=1 \n\n=2 \n");
    expect_contains(speak("gtp", BEFORE_A_PASS "1 play w e3\nundo\n2 play b pass\n").out, "=1 \n\n= \n\n=2 \n");
}

Test(gtp, a_finished_game_takes_passes_and_has_a_score) {
    expect_contains(speak("gtp", SHORTEST_GAME "genmove w\nplay b pass\nfinal_score\n").out,
                    "= pass\n\n= \n\n= B+64\n");
}

Test(gtp, only_genmove_plays_its_move) {
    const Outcome outcome =
        speak("gtp", "time_settings 60 0 0\nreg_genmove b\n1 undo\ngenmove b\n2 genmove b\n3 undo\n");
    expect_contains(outcome.out, "?1 cannot undo");
    expect_contains(outcome.out, "?2 it is the other side's turn\n\n=3 \n");
}

#define ENDING "set game (;GM[Othello]BO[8 -*****O*O*******O*******O*******O*******O*******OOOOOOOOOOOOOO*- O];)\n"

Test(nboard, go_names_a_move_and_does_not_play_it) {
    const Outcome outcome =
        speak("nboard", "nboard 2\nset depth 2\nset contempt 5\nwhistle\nmove F5/0.1/2\ngo\ngo\nlearn\n");
    expect_contains(outcome.out, "set myname Enroque\n");
    cr_expect_eq(count_occurrences(outcome.out, "=== D6/") + count_occurrences(outcome.out, "=== F6/"), 2);
    expect_contains(outcome.out, "learned\n");
    cr_expect_null(strstr(outcome.out, "ERROR"));
}

Test(nboard, hints_are_in_discs_for_the_side_to_move_and_analysis_for_black) {
    const Outcome outcome =
        speak("nboard", "set game (;B[e6]W[f4]B[e3]W[f6]B[g5]W[d6]B[e7]W[f5];)\nset depth 6\nhint 2\n"
                        "move c5\nanalyze\n" ENDING "hint 9\n");
    expect_contains(outcome.out, "search C5 64.00 0 6\n");
    expect_contains(outcome.out, "analysis 9 64.00\nanalysis 8 64.00\n");
    expect_contains(outcome.out, "analysis 0 ");
    expect_contains(outcome.out, " 0 100%\n");
}

Test(nboard, ping_stops_a_search_before_its_answer) {
    const Outcome outcome =
        run_words(&ENROQUE, text_of("set depth 60\nhint 1\nping 4\n"), (const char *const[]){"nboard", NULL});
    expect_contains(outcome.out, "status\npong 4\n");
}

Test(nboard, no_move_is_given_for_an_unknown_position) {
    const Outcome outcome = speak("nboard", "move a1\ngo\n");
    expect_contains(outcome.out, "status ERROR move: a1 turns no disc\nstatus ERROR go: there is no position");
    cr_expect_null(strstr(outcome.out, "==="));
}
