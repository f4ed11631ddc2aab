#include "tests/support/protocol.h"

// Morphy's problem.
#define ZUGZWANG "kbK5/pp6/1P6/8/8/8/8/R7 w - -"
#define TWO_KEYS "6k1/5ppp/8/8/8/8/8/RR4K1 w - -"

Test(mate_command, gives_the_key_and_groups_the_variations) {
    const Outcome outcome = RUN(&ENROQUE, "mate", ZUGZWANG);
    expect_outcome(outcome, STATUS_OK, "Mate in 2. Key: 1. Ra6 (zugzwang)\n  1... bxa6 2. b7#\n");
    expect_contains(outcome.out, "Bh2, Bg3, Bf4, Be5, Bd6, Bc7 2. Rxa7#\nThere is no cook.\n");
}

Test(mate_command, names_the_threat_and_leaves_out_what_does_not_stop_it) {
    const Outcome outcome = RUN(&ENROQUE, "mate", "--fen", "7k/p7/8/6K1/8/8/8/1R6 w - -", "--moves", "2");
    expect_outcome(outcome, STATUS_OK, "Key: 1. Kg6 (threat: 2. Rb8#)\nThere is no cook.\n");
}

Test(mate_command, finds_every_cook) {
    const Outcome outcome = RUN(&ENROQUE, "mate", TWO_KEYS, "--json");
    expect_outcome(outcome, STATUS_OK, "There is no other cook.");
    cr_expect_eq(count_occurrences(outcome.out, "Cook: 1. R"), 1);
    expect_contains(outcome.out, "\"outcome\": \"mates\", \"moves\": 1");
}

Test(mate_command, takes_each_record_s_stipulation_and_skips_bad_ones) {
    const char *path = scratch_text("problems.epd", ZUGZWANG " dm 1; id \"too few\";\r\nrubbish\r\n" ZUGZWANG
                                                             " dm 500;\r\nkbK5/pp6/RP6/8/8/8/8/8 b - - bm #-1;\r\n");
    const Outcome outcome = RUN(&ENROQUE, "mate", path);
    expect_outcome(outcome, STATUS_OK, "too few\nThere is no mate in 1.\n");
    expect_contains(outcome.out, "Black is mated in 1.");
    expect_contains(outcome.out, "solved 1 of 2, and cooked 0\nbad lines skipped: 2\n");
    expect_contains(outcome.err, "more than 119 moves");
}

Test(mate_command, says_when_time_was_too_short) {
    expect_outcome(RUN(&ENROQUE, "mate", KIWIPETE, "--seconds", "0.02"), STATUS_OK, "too short to rule one out");
}

Test(mate_command, refuses_bad_input_by_name) {
    expect_outcome(RUN(&ENROQUE, "mate"), STATUS_USAGE, "give either a FEN or an EPD file");
    expect_outcome(RUN(&ENROQUE, "mate", "missing.epd"), STATUS_FAILED, "missing.epd");
    expect_outcome(RUN(&ENROQUE, "mate", "7k/5Q2/6K1/8/8/8/8/8 b - -"), STATUS_FAILED, "no legal move");
}

Test(mate_command, go_mate_says_that_there_is_none) {
    expect_reply("position fen " ZUGZWANG "\ngo mate 1\n", "info string there is no mate in 1\n");
    expect_reply("position fen " ZUGZWANG "\ngo mate 2\n", "bestmove a1a6");
}
