// Whole scripts, piped in as a shell would.
#include "tests/support/protocol.h"

#define BACK_RANK_MATE "position fen 6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1\n"

Test(uci, the_handshake_names_the_engine_and_its_options) {
    const Outcome outcome = converse("uci\nisready\nquit\n");
    cr_expect_eq(strncmp(outcome.out, "id name Enroque ", 16), 0);
    expect_contains(outcome.out, "option name Hash type spin default 16 min 1 max ");
    expect_contains(outcome.out, "\nuciok\nreadyok\n");
    cr_expect_null(strstr(outcome.out, "info"));
}

Test(uci, a_bounded_search_finishes_at_the_end_of_input) { expect_reply("go depth 9", "info depth 9 "); }

Test(uci, every_go_gets_one_move) {
    const char *const scripts[] = {
        "go infinite",
        "go",
        "go ponder wtime 9000 btime 9000",
        "go depth 99\nquit",
        "go depth 99\nstop",
        "go nodes 1",
        "go nodes 0",
        "go depth -3",
        "go depth",
        "go movetime 0",
        "go btime 30",
        "go wtime -2 btime 205 winc 80 binc 80",
        "go wtime 0 btime 0 movestogo -5",
        "go searchmoves 0000 depth 2",
        "go wtime 99999999999999999999 winc 99999999999999999999 depth 2",
        "go infinite\nsetoption name Hash value 2\nstop",
        "position fen startpos\ngo depth 2",
        "\r\njoho position\tstartpos  moves \r\nGO DEPTH 2\r\n",
    };
    for (size_t i = 0; i < COUNT_OF(scripts); i++) {
        const Outcome outcome = converse(scripts[i]);
        cr_expect_eq(count_occurrences(outcome.out, "bestmove "), 1, "%s", scripts[i]);
        cr_expect(strstr(outcome.out, " score cp ") && !strstr(outcome.out, "bestmove 0000"), "%s", scripts[i]);
    }
}

Test(uci, stop_belongs_to_the_last_go) {
    const Outcome outcome = converse("go depth 10\ngo depth 99\nstop\ngo depth 11");
    cr_expect_eq(count_occurrences(outcome.out, "bestmove "), 3);
    cr_expect_eq(count_occurrences(outcome.out, "info depth 10 "), 2);
}

Test(uci, a_bad_position_gets_no_move_until_a_good_one_comes) {
    const Outcome outcome =
        converse("position startpos moves d2d4 a1f8\ngo depth 2\ngo depth 2\n" BACK_RANK_MATE "go depth 2");
    expect_contains(outcome.out, "info string ERROR ply 2: illegal move \"a1f8\"\n");
    cr_expect_eq(count_occurrences(outcome.out, "bestmove 0000\n"), 2);
    expect_contains(outcome.out, "bestmove a1a8\n");
    expect_reply("position fen 8/8/8/8/8/8/1Q6/k7 b - -", "info string ERROR bad FEN: White has no king");
    expect_reply("position startpos e2e4", "ERROR expected \"moves\"");
}

#define PAWN_ENDING "4k3/8/8/8/8/8/4P3/4K3"

Test(uci, unknown_words_around_a_position_are_skipped) {
    const char *const commands[] = {
        "position joho 2 fen " PAWN_ENDING " w - - 0 1 moves e2e4",
        "position fen " PAWN_ENDING " w - - 0 1 variant 3 -x moves e2e4",
        "position fen " PAWN_ENDING " w - - quux moves e2e4",
        "position fen " PAWN_ENDING " w joho moves e2e4",
        "position fen " PAWN_ENDING " b - - 0 1\nposition joho fen 4k3/8/8/8/4P3/8/8/4K3 b - - 0 1 joho",
    };
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        const Outcome outcome = converse_about("%s\nd", commands[i]);
        expect_contains(outcome.out, "Fen: 4k3/8/8/8/4P3/8/8/4K3 b - - 0 1\n");
        expect_contains(outcome.out, "info string skipped the word ");
    }
    expect_reply("position new startpos with 1 moves d2d4\nd", "\"new\" and 2 more\n");
    expect_reply("position new startpos with 1 moves d2d4\nd", "/3P4/8/PPP1PPPP/RNBQKBNR b ");
    expect_reply("position fen " PAWN_ENDING " w - - bm e4; id \"x\";\nd", "Fen: " PAWN_ENDING " w");
}

Test(uci, what_may_be_a_field_or_a_move_is_not_skipped) {
    const char *const commands[] = {
        "fen " PAWN_ENDING " w KQxq - 0 1",
        "fen " PAWN_ENDING " w - e9",
        "fen " PAWN_ENDING " w - - O 40",
        "fen " PAWN_ENDING " white",
        "fen " PAWN_ENDING " w - - 0 1 e2e4",
        "startpos move e2e4",
        "startpos Nf3",
        "startpos e7e5",
        "startpos fen " PAWN_ENDING " w",
        "startpos moves e2e4 joho",
        "joho moves e2e4",
    };
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        const Outcome outcome = converse_about("position %s\ngo depth 1", commands[i]);
        cr_expect(strstr(outcome.out, "ERROR") && strstr(outcome.out, "bestmove 0000"), "%s", commands[i]);
    }
}

Test(uci, unknown_words_in_other_commands_are_skipped) {
    const char *const cases[][2] = {
        {"go joho 7 depth joho 3 joho", "info depth 3 "},
        {"go searchmoves joho a2a3 joho depth 2", "bestmove a2a3"},
        {"go perft joho 2", "Nodes searched: 400"},
        {"setoption joho name MultiPV value joho 2 lines\ngo depth 1", " multipv 2 "},
        {"setoption name UCI_ShowWDL value true joho\ngo depth 1", " wdl "},
        {"setoption name Game value connect4 joho\nposition fen 44 joho moves 5\nd", "Fen: 445\n"},
        {"query joho p1turn joho", "response true"},
        {"joho isready joho", "readyok"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Outcome outcome = converse(cases[i][0]);
        expect_contains(outcome.out, cases[i][1]);
        cr_expect_null(strstr(outcome.out, "ERROR"), "%s", outcome.out);
    }
    expect_reply("setoption name Hash value 1 024", "ERROR Hash: takes a whole number");
    expect_reply("go movetime 1,500 2", "ERROR movetime needs a number");
}

Test(uci, a_client_that_turns_pondering_off_gets_no_ponder_move) {
    expect_reply("go depth 5", " ponder ");
    expect_reply("setoption name Ponder value true\ngo depth 5", " ponder ");
    cr_expect_null(strstr(converse("setoption name Ponder value false\ngo depth 5").out, " ponder "));
}

Test(uci, a_perft_that_cannot_run_gives_only_an_error) {
    const Outcome outcome = converse("go perft x\nposition fen nonsense\ngo perft 2");
    expect_contains(outcome.out, "ERROR perft needs a number");
    cr_expect(!strstr(outcome.out, "Nodes searched") && !strstr(outcome.out, "bestmove"), "%s", outcome.out);
}

Test(uci, a_finished_game_gets_its_score_and_no_move) {
    const Outcome mated = converse("position startpos moves f2f3 e7e5 g2g4 d8h4\ngo depth 5");
    expect_contains(mated.out, "score mate 0 ");
    expect_contains(mated.out, "bestmove 0000");
    expect_reply("position fen 7k/5Q2/8/8/8/8/8/K7 b - -\ngo depth 5", "score cp 0 ");
}

Test(uci, go_mate_ends_with_or_without_the_mate) {
    expect_reply(BACK_RANK_MATE "go mate 1", "score mate 1 ");
    expect_reply("position fen 7k/7p/8/8/8/8/P7/K7 w - -\ngo mate 1", "bestmove ");
}

Test(uci, searchmoves_limits_the_choice) {
    expect_reply(BACK_RANK_MATE "go searchmoves e1e2 e1e2 depth 4", "bestmove e1e2");
    expect_reply(BACK_RANK_MATE "go depth 2 searchmoves e2e4", "ERROR searchmoves: illegal move");
}

Test(uci, castling_is_read_in_both_spellings_and_written_in_the_variants) {
    expect_reply("position fen " KIWIPETE " moves e1h1 e8c8\nd", "Fen: 2kr3r/");
    expect_reply("position fen " KIWIPETE "\ngo depth 1 searchmoves e1h1", "bestmove e1g1");
    expect_reply("setoption name UCI_Chess960 value true\nposition fen " KIWIPETE "\ngo perft 1", "e1h1: 1\n");
}

Test(uci, a_game_may_have_any_length) {
    Buffer script = {0};
    buffer_print(&script, "position startpos moves ");
    for (int i = 0; i < 5000; i++) buffer_print(&script, "g1f3 g8f6 f3g1 f6g8 ");
    buffer_print(&script, "\ngo depth 3\nd");
    const Outcome outcome = converse(script.bytes);
    expect_contains(outcome.out, " 20000 10001\n");
    cr_expect(strstr(outcome.out, "bestmove ") && !strstr(outcome.out, "bestmove 0000"));
    buffer_free(&script);
}

Test(uci, a_race_to_the_deepest_iteration_prints_little) {
    const Outcome outcome = converse(BACK_RANK_MATE "go depth 200");
    expect_contains(outcome.out, "info depth 200 ");
    cr_expect_lt(count_occurrences(outcome.out, "\n"), 100);
}

Test(uci, bad_options_are_named_and_play_goes_on) {
    const Outcome outcome = converse("setoption name Hash value 33554432\nsetoption name Threads value many\n"
                                     "setoption name Nothing value 1\nsetoption name WeightsFile value no such file\n"
                                     "setoption name moveoverhead value 30\n" BACK_RANK_MATE "go depth 3");
    expect_contains(outcome.out, "ERROR Hash: keeping the current table: 33554432 MB is more than");
    expect_contains(outcome.out, "ERROR Threads: takes a whole number from 1 to 1024, not \"many\"");
    expect_contains(outcome.out, "ERROR there is no option \"Nothing\"");
    expect_contains(outcome.out, "ERROR WeightsFile: no such file: ");
    cr_expect_eq(count_occurrences(outcome.out, "ERROR"), 4);
    expect_contains(outcome.out, "bestmove a1a8");
}

// The node count of a short search that follows the commands.
static uint64_t nodes_after(const char *commands) {
    Buffer script = {0};
    buffer_print(&script, "%s\nposition fen " KIWIPETE "\ngo depth 7", commands);
    const Outcome outcome = converse(script.bytes);
    buffer_free(&script);
    const char *last = outcome.out;
    for (const char *next; (next = strstr(last + 1, " nodes "));) last = next;
    return strtoull(last + strlen(" nodes "), NULL, 10);
}

Test(uci, a_change_of_evaluation_takes_effect_and_clears_the_table) {
    const uint64_t by_net = nodes_after("setoption name Evaluation value net");
    cr_expect_neq(nodes_after("setoption name Evaluation value Classical"), by_net);
    cr_expect_eq(nodes_after("setoption name Evaluation value classical\nposition fen " KIWIPETE
                             "\ngo depth 7\nsetoption name Evaluation value net"),
                 by_net);
}

Test(uci, clearing_a_weights_file_brings_the_net_back) {
    Buffer commands = {0};
    buffer_print(&commands, "setoption name Evaluation value net\nsetoption name WeightsFile value %s\n",
                 scratch_text("w", "enroque-weights 1\ntempo 1 1\nend"));
    const uint64_t by_net = nodes_after("setoption name Evaluation value net");
    cr_expect_neq(nodes_after(commands.bytes), by_net);
    buffer_print(&commands, "setoption name WeightsFile value <empty>");
    cr_expect_eq(nodes_after(commands.bytes), by_net);
    buffer_free(&commands);
}

Test(uci, a_bad_file_leaves_the_evaluation_as_it_was) {
    cr_expect_eq(nodes_after("setoption name Evaluation value classical\nsetoption name EvalFile value ."),
                 nodes_after("setoption name Evaluation value classical"));
    cr_expect_eq(nodes_after("setoption name WeightsFile value ."), nodes_after(""));
}

Test(uci, perft_answers_even_a_script_that_quits) { expect_reply("go perft 4\nquit", "\nNodes searched: 197281\n"); }
Test(uci, perft_can_be_stopped) { expect_reply("go perft 20\nstop", "ERROR perft was stopped"); }

Test(uci, garbled_lines_do_no_lasting_harm) {
    const char *const words[] = {
        "position",    "fen",  "startpos", "moves",   "go",     "depth",     "nodes",
        "setoption",   "name", "value",    "MultiPV", "ponder", "ponderhit", "d",
        "searchmoves", "e2e4", "-1",       "3",       "w",      "KQkq",      "4k3/8/8/8/8/8/8/4K2R",
        "\xff\xfe",    "%s%n", "\nstop\n", "\nstop\n"};
    Random random = {12};
    Buffer script = {0};
    for (int i = 0; i < 1200; i++) {
        buffer_print(&script, "%s ", words[random_below(&random, COUNT_OF(words))]);
        if (i % 50 == 0) buffer_append(&script, "", 1);
    }
    buffer_print(&script, "\nstop\n" BACK_RANK_MATE "go depth 3\n");
    const Outcome outcome = converse_in_bytes(buffer_text(&script));
    expect_contains(outcome.out, "bestmove a1a8\n");
    buffer_free(&script);
}
