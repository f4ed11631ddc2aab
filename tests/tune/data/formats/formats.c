#include "tests/support/tuning.h"

#define CONVERT(...) RUN(&ENROQUE_TUNE, "data", "convert", __VA_ARGS__)

// It has en passant, an underpromotion, and castling by each side.
static const char GAME[] =
    "[FEN \"r3k3/1P6/8/8/4p3/8/3P4/4K2R w Kq - 3 20\"]\n20. d4 {+0.10/9 1s} exd3 {-0.20/9 1s} 21. O-O {+0.30/9} "
    "d2 {-0.40/9} 22. b8=N {+M5/9} Rxb8 {0.00/9} 1-0\n"
    "[FEN \"r3k3/8/8/8/8/8/8/4K3 b q - 0 1\"]\n1... O-O-O {+5.00/3} 2. Ke2 {-5.10/3} 0-1\n";

Test(data_formats, games_survive_viriformat_and_plain) {
    const char *pgn = scratch_text("g.pgn", GAME);
    const Outcome direct = CONVERT(pgn);
    expect_contains(direct.out, "b Kq d3 0 20 | 20 | 1.0\n");
    static const char *const NAMES[] = {"g.vf", "g.plain"};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        for (int run = 0; run < 2; run++)
            expect_outcome(CONVERT(pgn, "--out", scratch_path(NAMES[i])), STATUS_OK, "wrote 8 ");
        cr_expect_str_eq(CONVERT(scratch_path(NAMES[i])).out, direct.out);
        expect_outcome(RUN(&ENROQUE_TUNE, "data", "stats", scratch_path(NAMES[i])), STATUS_OK, "games      2\n");
    }
    expect_file_has("g.plain", "b Kq d3 0 20\nmove e4d3\nscore -20\nply 39\nresult -1\ne\n", true);
    expect_file_has("g.plain", "move e1g1\n", true);
    expect_file_has("g.plain", "move e8c8\n", true);
    expect_outcome(CONVERT(pgn, "--format", "bulletformat", "--out", scratch_path("g.vf")), STATUS_FAILED,
                   "not a bulletformat file");
}

Test(data_formats, chess960_is_left_out_of_plain_alone) {
    const char *pgn =
        scratch_text("g.pgn", "[FEN \"1r2k3/8/8/8/8/8/8/4K3 b b - 0 1\"]\n1... O-O-O {+5.00/3} 2. Ke2 {-5.10/3} 0-1\n");
    const Outcome plain = CONVERT(pgn, "--format", "plain");
    cr_expect_str_eq(plain.out, "fen 2kr4/8/8/8/8/8/8/4K3 w - - 1 2\nmove e1e2\nscore -510\nply 2\nresult -1\ne\n");
    expect_contains(plain.err, "1 positions are left out: they have the castling rights of Chess960");
    CONVERT(pgn, "--out", scratch_path("g.vf"));
    cr_expect_str_eq(CONVERT(scratch_path("g.vf")).out, CONVERT(pgn).out);

    const char *stored = scratch_text("p", "fen 1r2k3/8/8/8/8/8/8/4K3 b b - 0 1\nmove e8b8\nscore 5\nresult 1\ne\n");
    cr_expect_str_eq(CONVERT(stored).out, "1r2k3/8/8/8/8/8/8/4K3 b b - 0 1 | -5 | 0.0\n");
}

Test(data_formats, a_row_without_a_move_number_passes_bullets_filter) {
    const char *rows =
        scratch_text("rows", "7k/8/8/8/8/8/P7/KR6 w - - | 600 | 1.0\n7k/8/8/8/8/8/P7/KR6 b - - 0 3 | 610 | 1.0\n");
    expect_contains(CONVERT(rows, "--out", scratch_path("g.vf")).err, "1 positions have no move number");
    cr_expect_str_eq(CONVERT(scratch_path("g.vf")).out,
                     "7k/8/8/8/8/8/P7/KR6 w - - 0 9 | 600 | 1.0\n7k/8/8/8/8/8/P7/KR6 b - - 0 3 | 610 | 1.0\n");
}

Test(data_formats, nothing_is_written_that_a_formats_own_reader_refuses) {
    const char *rows =
        scratch_text("rows", "7k/8/8/8/8/8/8/KR6 w - - 120 9000 | 600 | 1.0\n7k/8/8/8/8/8/8/K7 b - - 0 70 | 0 | 0.5\n");
    expect_outcome(CONVERT(rows, "--format", "plain"), STATUS_OK, "ply 16382\n");
    CONVERT(rows, "--out", scratch_path("g.vf"));
    expect_outcome(CONVERT(scratch_path("g.vf")), STATUS_OK, " w - - 99 9000 | 600 ");
    CONVERT(scratch_text("g.pgn", "[FEN \"7k/8/8/8/8/8/8/KR6 w - - 99 80\"]\n80. Rb2 {0.00/9} Kg8 {0.00/9} 1/2-1/2"),
            "--out", scratch_path("g.vf"));
    expect_outcome(CONVERT(scratch_path("g.vf")), STATUS_OK, " b - - 99 80 | 0 ");
    const Outcome bullet = CONVERT(rows, "--out", scratch_path("g.bf"));
    expect_outcome(bullet, STATUS_OK, "wrote 1 positions, and dropped 1");
    expect_contains(bullet.err, "only the kings");
}

Test(data_formats, a_bad_start_does_not_hide_a_binary_format) {
    static const struct {
        const char *name, *warning, *summary;
        size_t damaged_byte;
    } CASES[] = {{"g.vf", "game 1: a game has an illegal move", "\"games\": 1, \"positions\": 2,", 32},
                 {"g.vf", "game 1: it has no valid result", "\"games\": 1, \"positions\": 2,", 30},
                 {"g.bf", "record 1: it is no position", "\"games\": 7, \"positions\": 7,", 26}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        CONVERT(scratch_text("g.pgn", GAME), "--out", scratch_path(CASES[i].name));
        Buffer bytes = contents_of(scratch_path(CASES[i].name));
        bytes.bytes[CASES[i].damaged_byte] = 63;
        const Outcome outcome =
            RUN(&ENROQUE_TUNE, "data", "stats", scratch_bytes("damaged", bytes.bytes, bytes.size), "--json");
        expect_outcome(outcome, STATUS_OK, CASES[i].summary);
        expect_contains(outcome.err, CASES[i].warning);
        buffer_free(&bytes);
    }
}

Test(data_formats, viriformat_has_its_makers_layout) {
    const char *pgn = scratch_text(
        "g.pgn", "[FEN \"4k3/1P6/8/8/8/8/8/4K2R w K - 3 9\"]\n9. O-O {+0.10/9} Ke7 {+0.02/9} 10. b8=R {+0.01/9} 1-0");
    const uint8_t wanted[] = {0x90, 0,    0,    0,  0, 0,    0x02, 0x10, 0x65, 0xd0, [24] = 64, 3, 9, 0, 0, 0, 2,
                              0,    0xc4, 0x81, 10, 0, 0x3c, 0x0d, 0xfe, 0xff, 0x71, 0xee,      1, 0, 0, 0, 0, 0};
    CONVERT(pgn, "--out", scratch_path("g.vf"));
    Buffer written = contents_of(scratch_path("g.vf"));
    cr_assert_eq(written.size, sizeof wanted);
    cr_expect_arr_eq(written.bytes, wanted, sizeof wanted);

    buffer_append(&written, wanted, sizeof wanted);
    written.bytes[written.size - 8] = 0;
    buffer_append(&written, wanted, sizeof wanted);
    const Outcome damaged = CONVERT(scratch_bytes("damaged", written.bytes, written.size - 1));
    expect_contains(damaged.err, "game 2: a game has an illegal move at ply 3");
    expect_contains(damaged.err, "game 3: it is cut short");
    buffer_free(&written);
}

Test(data_formats, a_dropped_position_splits_a_game_of_viriformat) {
    const char *pgn = scratch_text("g.pgn", GAME);
    CONVERT(pgn, "--quiet", "--out", scratch_path("g.vf"));
    cr_expect_str_eq(CONVERT(scratch_path("g.vf")).out, CONVERT(pgn, "--quiet").out);
}

Test(data_formats, bulletformat_shows_the_side_to_move_as_white) {
    const uint8_t wanted[32] = {0x10, 0x10, 0, 0, 0, 0, 0, 0x08, 0x05, 0x0d, [24] = 0xfe, 0xff, 2, 4, 3};
    CONVERT(scratch_text("rows", "4k3/4p3/8/8/8/8/8/3K4 b - - 0 1 | 2 | 0.0\n"), "--out", scratch_path("out.bf"));
    Buffer written = contents_of(scratch_path("out.bf"));
    cr_assert_eq(written.size, sizeof wanted);
    cr_expect_arr_eq(written.bytes, wanted, sizeof wanted);
    buffer_free(&written);
}

Test(data_formats, a_missing_label_is_filled_only_on_request) {
    const char *rows = scratch_text("rows", START_FEN " [1.0]\n");
    expect_outcome(CONVERT(rows, "--format", "plain"), STATUS_FAILED, "--fill-labels");
    const Outcome filled = CONVERT(rows, "--format", "plain", "--fill-labels");
    expect_outcome(filled, STATUS_OK, "\nscore 0\nply 0\nresult 1\ne\n");
    expect_contains(filled.err, "a legal move stands in");
}

Test(data_formats, the_ply_of_plain_numbers_the_moves) {
    const char *path =
        scratch_text("p", "fen 7k/8/8/8/8/8/8/KR6 b - - 0 17\nmove h8h7\nscore -600\nply 33\nresult -1\ne\n"
                          "fen 8/7k/8/8/8/8/8/KR6 w - - 1 17\nmove b1g1\nscore 610\nply 34\nresult 1\ne\n");
    expect_outcome(CONVERT(path), STATUS_OK, "KR6 w - - 1 18 | 610 | 1.0");
    expect_outcome(RUN(&ENROQUE_TUNE, "data", "stats", path), STATUS_OK, "games      1\n");
}

Test(data_formats, a_bad_position_of_plain_is_named_and_skipped) {
    const Outcome outcome =
        CONVERT(scratch_text("p", "fen " START_FEN "\nmove e2e5\nscore 1\ne\nfen " START_FEN "\nscore 2\nresult 0\ne\n"
                                  "fen " START_FEN "\nscore 3\n"));
    cr_expect_str_eq(outcome.out, START_FEN " | 2 | 0.5\n");
    expect_contains(outcome.err, "p, line 2: ");
    expect_contains(outcome.err, "p, line 10: a position lacks its closing");
}

// White's scores, with a blank after each.
static void expect_scores(Outcome outcome, const char *wanted) {
    Buffer scores = {0};
    for (Text rows = text_of(outcome.out); rows.length; text_next_field(&rows, '\n')) {
        text_next_field(&rows, '|');
        const Text score = text_next_field(&rows, '|');
        buffer_print(&scores, "%.*s ", TEXT_WHOLE(score));
    }
    expect_text(buffer_text(&scores), wanted);
    buffer_free(&scores);
}

Test(data_formats, scores_come_from_pgn_comments) {
    static const char *const GAMES[][2] = {
        {"1. e4 {book} e5 {-0.25/17\n0.1s} 2. Nf3 {+0.31/9, 1.2s, n=5} (2. f4 {-3.00/9}) Nc6 {(Nb8-c6 Bf1-b5) -0.08/7 3} 1-0",
         "- 25 31 8 "},
        {"{[%eval 9.9]} 1. e4 { [%eval 0.2] [%clk 0:05:00] } e5 {Best.} {[%eval -1.5,20]} 2. Nf3 {[%eval 17,22]} Nc6 {[%eval #-3]} 3. d4 1-0",
         "- 20 -150 17 -31760 "},
        {"1. e4 {0.30/12 0.5s} e5 {-0.25/12 0.5s} 2. Nf3 {0.35/13 0.4s} Nc6 {-0.30/12 0.6s} 1-0", "30 25 35 30 "},
        {"1. e4 {30/12 500ms} e5 {-25/12 500ms} 2. Nf3 {35/13 400ms} Nc6 {-30/12 600ms} 1-0", "30 25 35 30 "},
        {"1. e4 {30/12} e5 {-25/12} 2. Nf3 {M3/13} Nc6 {0/12} 1-0", "30 25 31760 0 "},
        {"1. e4 {+0,30/12 3} e5 {-0,25/12 3} 2. Nf3 {+1/13 2} 1-0", "30 25 100 "},
        {"1. e4 {d=30, pv=e4 e5, wv=0.30,} e5 {d=30,\nwv=0.25,} 2. Nf3 {book, mb=+0+0+0+0+0,} Nc6 {wv=-M4, d=9} 1-0",
         "30 25 - -31760 "},
        {"1. e4 {6.5/9 so far} e5 2. Nf3 {7/10 by now} Nc6 {3/4} 1-0", "- - - - "},
        {"1. e4 {6.5/9 so far} e5 {1/2} 2. Nf3 {+4/9} Nc6 {He is at +1.5/3} 1-0", "- - - - "}};
    for (size_t i = 0; i < COUNT_OF(GAMES); i++) {
        char pgn[256];
        snprintf(pgn, sizeof pgn, "[Event \"?\"]\n%s", GAMES[i][0]);
        expect_scores(CONVERT(scratch_text("g.pgn", pgn)), GAMES[i][1]);
    }
}

Test(data_formats, engines_that_score_for_white_need_a_flag) {
    const char *pgn = scratch_text(
        "g.pgn",
        "1. e4 {+2.00/9} e5 {+2.00/9} 2. d3 {+2.00/9} d6 {+2.00/9} 3. a3 {+2.00/9} a6 {+2.00/9} 4. h3 {+2.00/9} 1-0");
    expect_scores(CONVERT(pgn), "- - - - - - - ");
    expect_contains(CONVERT(pgn).err, "line 1: the game's scores are left out");
    expect_scores(CONVERT(pgn, "--score-view", "white"), "200 200 200 200 200 200 200 ");
    expect_scores(CONVERT(pgn, "--score-view", "white", "--score-column", "none"), "- - - - - - - ");
}

Test(data_formats, unsigned_pawns_that_may_be_whites_need_a_flag) {
    const char *pgn = scratch_text("g.pgn", "1. e4 {0.30/9 5} e5 {0.25/9 5} 2. d3 {0.10/9 5} d6 {0.15/9 5} 1-0");
    expect_scores(CONVERT(pgn), "- - - - ");
    expect_contains(CONVERT(pgn).err, "give --score-view");
    expect_scores(CONVERT(pgn, "--score-view", "white"), "30 25 10 15 ");
    expect_scores(CONVERT(pgn, "--score-view", "mover"), "30 -25 10 -15 ");
}

// Both engines claim the lead, which in a PGN from elsewhere would cast doubt on the point of view.
Test(data_formats, the_scores_of_an_enroque_match_are_the_movers) {
    const char *pgn =
        scratch_text("pgn", "[Event \"Enroque match\"]\n1. e4 {+3.00/1} e5 {+3.00/1} 2. d4 {+3.00/1} d5 {+3.00/1} "
                            "3. c4 {+3.00/1} c5 {+3.00/1} 4. b4 {+3.00/1} b5 {+3.00/1} 1-0");
    expect_outcome(RUN(&ENROQUE_TUNE, "data", "convert", pgn), STATUS_OK, " b KQkq - 0 1 | -300 | 1.0");
}
