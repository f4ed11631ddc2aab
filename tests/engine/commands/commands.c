#include "engine/commands/commands.h"
#include "base/version.h"
#include "tests/support/tuning.h"

Test(commands, help_and_version) {
    expect_outcome(RUN(&ENROQUE, "--help"), STATUS_OK, "  suite FILE ");
    expect_outcome(RUN(&ENROQUE, "perft", "--help"), STATUS_OK, "  --divide ");
    expect_outcome(RUN(&ENROQUE, "help", "perft"), STATUS_OK, "  --divide ");
    expect_outcome(RUN(&ENROQUE, "help"), STATUS_OK, "  suite FILE ");
    expect_outcome(RUN(&ENROQUE, "--version"), STATUS_OK, "enroque " ENROQUE_VERSION "\n");
    expect_outcome(RUN(&ENROQUE_TUNE, "--version"), STATUS_OK, "enroque-tune " ENROQUE_VERSION "\n");
    expect_outcome(run_words(&ENROQUE, text_of("uci\n"), (const char *const[]){NULL}), STATUS_OK,
                   "id name Enroque " ENROQUE_VERSION " ");
}

Test(commands, wrong_usage_is_named) {
    expect_outcome(RUN(&ENROQUE, "dance"), STATUS_USAGE, "unknown command \"dance\"");
    expect_outcome(RUN(&ENROQUE, "suite", "-", "--option", "Game=othello"), STATUS_FAILED, "uses the chess search");
    expect_outcome(RUN(&ENROQUE, "perft"), STATUS_USAGE, "either a DEPTH or --suite");
    expect_outcome(RUN(&ENROQUE, "perft", "-1"), STATUS_USAGE, "the depth must be from 0 to 32");
    expect_outcome(RUN(&ENROQUE, "suite"), STATUS_USAGE, "missing FILE");
    expect_outcome(RUN(&ENROQUE, "eval", "extra"), STATUS_USAGE, "unexpected \"extra\"");
    expect_outcome(RUN(&ENROQUE, "bench", "--dept", "3"), STATUS_USAGE, "unknown flag --dept");
    expect_outcome(RUN(&ENROQUE, "bench", "--depth"), STATUS_USAGE, "--depth needs a value");
    expect_outcome(RUN(&ENROQUE, "bench", "--depth=0"), STATUS_USAGE, "--depth takes a whole number from 1 to 220");
}

Test(commands, bench_ends_with_nodes_and_speed) {
    const Outcome outcome = RUN(&ENROQUE, "bench", "--depth", "4");
    Text last = text_trim(text_of(outcome.out));
    while (text_contains(last, '\n')) text_next_field(&last, '\n');
    const char *const units[] = {"nodes", "nps"};
    for (size_t i = 0; i < COUNT_OF(units); i++) {
        int64_t figure = 0;
        cr_expect(text_to_integer(text_next_word(&last), &figure) && figure > 0);
        expect_text(text_next_word(&last), units[i]);
    }
}

Test(commands, perft_divides_and_checks_suites) {
    expect_outcome(RUN(&ENROQUE, "perft", "2", "--divide", "--fen", KIWIPETE), STATUS_OK, "e1g1: 43\n");
    const char *suite = scratch_text("perft.epd", START_FEN " ;D1 20 ;D2 400; D3 8903\r\n");
    expect_outcome(RUN(&ENROQUE, "perft", "--suite", suite, "--max-depth", "2"), STATUS_OK, "matched 2 of 2 counts");
    const Outcome wrong = RUN(&ENROQUE, "perft", "--suite", suite);
    cr_expect_eq(wrong.status, STATUS_FAILED);
    expect_contains(wrong.out, "line 1, depth 3: counted 8902, expected 8903");
}

Test(commands, analyse_shows_san) {
    const char *fen = "r3k3/8/8/8/8/8/5PPP/6K1 b - - 0 30";
    expect_outcome(RUN(&ENROQUE, "analyse", "--fen", fen, "--depth", "3"), STATUS_OK, "30... Ra1#\nBest move: Ra1#\n");
    expect_outcome(RUN(&ENROQUE, "analyse", "--fen", fen, "--depth", "3", "--json"), STATUS_OK, "[{\"mate\": 1, ");
    expect_outcome(RUN(&ENROQUE, "analyse", "--fen", "8/8"), STATUS_FAILED, "bad FEN: the board has only 2 ranks");
}

Test(commands, analyse_counts_a_mate_for_white_whoever_moves) {
    static const char *const CASES[][2] = {
        {"6k1/5ppp/8/8/8/8/8/R3K3 w - -", " #1 "},
        {"r3k3/8/8/8/8/8/5PPP/6K1 b - -", " #-1 "},
        {"k7/8/1K6/8/8/8/8/7R b - -", " #1 "},
        {"7r/8/8/8/8/1k6/8/K7 w - -", " #-1 "},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        expect_outcome(RUN(&ENROQUE, "analyse", "--fen", CASES[i][0], "--depth", "6"), STATUS_OK, CASES[i][1]);
}

Test(commands, a_weights_file_takes_effect) {
    Buffer option = {0};
    buffer_print(&option, "WeightsFile=%s", scratch_text("my weights", "enroque-weights 1\ntempo 777 0\nend\n"));
    const Outcome outcome = RUN(&ENROQUE, "eval", "--option", option.bytes);
    expect_contains(outcome.out, "+777.0\n");
    expect_contains(outcome.err, "classical evaluation");
    buffer_free(&option);
}

Test(commands, a_suite_is_read_as_found_and_its_bad_lines_are_named) {
    const char *suite =
        scratch_text("suite.epd", "6k1/5ppp/8/8/8/8/8/R3K3 w - - ; bm bm Ra8 + ; id \"a;b\"; free text\n"
                                  "6k1/5ppp/8/8/8/8/8/R3K3 w - - am Ra1-a8;\n\n"
                                  "6k1/5ppp/8/8/8/8/8/R3K3 w - - bm #1;\n"
                                  "6k1/5ppp/8/8/8/8/8/R3K3 w - - bm Kd1; c8 \"10 3\"; c9 \"e1d1 a1a8\";\n"
                                  "6k1/5ppp/8/8/8/8/8/R3K3 w - - bm Qa8;\n");
    const Outcome outcome = RUN(&ENROQUE, "suite", suite, "--depth", "3");
    expect_outcome(outcome, STATUS_OK, "points 23 of 40\nsolved 2 of 4\n");
    expect_contains(outcome.out, "a;b\n");
    expect_contains(outcome.err, "suite.epd, line 6: illegal move \"Qa8\"");
    expect_outcome(RUN(&ENROQUE, "suite", scratch_text("prose", "no chess\n")), STATUS_FAILED, "no usable position");
}

#define BACK_RANK "6k1/5ppp/8/8/8/8/8/R3K3 w - - "

Test(commands, a_suites_names_stay_text) {
    const char *suite = scratch_text("suite.epd", "6k1/5ppp/8/8/8/8/8/R3K3 w - - bm Ra8; id \"a\033[2Jb\";\n");
    const Outcome outcome = RUN(&ENROQUE, "suite", suite, "--depth", "1");
    expect_outcome(outcome, STATUS_OK, "[2Jb");
    cr_expect_null(strchr(outcome.out, '\033'));
}

Test(commands, a_graded_suite_scores_on_its_own_scale) {
    const char *hundreds = scratch_text("hundreds.epd", BACK_RANK "bm Kd1; c8 \"250, 75\"; c9 \"Kd1, ♖a8\";\n" BACK_RANK
                                                                  "bm Ra8; c8 \"remark\"; c9 \"1-0\";\n");
    expect_outcome(RUN(&ENROQUE, "suite", hundreds, "--depth", "3"), STATUS_OK, "points 325 of 500\n");
    const char *fractions = scratch_text("fractions.epd", BACK_RANK "bm Kd1; c8 \"0.3 1.0\"; c9 \"Ra8 Kd1\";\n");
    expect_outcome(RUN(&ENROQUE, "suite", fractions, "--depth", "3"), STATUS_OK, "points 0.3 of 1\n");
}

Test(commands, a_suite_refuses_what_it_could_misread) {
    const char *suite =
        scratch_text("suite.epd", BACK_RANK "bm Kd1; c8 \"1 0,5\"; c9 \"Kd1 Ra8\";\n"
                                            "4k3/8/8/3p4/2P5/2N5/8/4K3 w - - bm Cxd5;\n" BACK_RANK "bm Ra8, am Kd1\n");
    const Outcome outcome = RUN(&ENROQUE, "suite", suite, "--depth", "1");
    expect_outcome(outcome, STATUS_FAILED, "line 1: c8 has more points than c9 has moves");
    expect_contains(outcome.err, "line 2: \"Cxd5\" seems to have French piece letters");
    expect_contains(outcome.err, "line 3: a semicolon is missing before \"am\"");
}
