#include "boards/chess/init.h"
#include "tests/support/tuning.h"

#define BARE "4k3/8/8/8/8/8/4P3/4K3 b - -"
#define FEN BARE " 0 1"

static Outcome as_text(const char *contents) {
    return RUN(&ENROQUE_TUNE, "data", "convert", scratch_text("rows", contents));
}

Test(data, rows_are_read_however_they_are_labelled) {
    const char *const cases[][2] = {
        {FEN " [1.0]", "- | 1.0"},
        {FEN " [0,5]\r\n\r\n", "- | 0.5"},
        {FEN " [0.0] -120", "-120 | 0.0"},
        {BARE " c9 \"1/2-1/2\";", "- | 0.5"},
        {BARE " ce 35; id \"7\"; c2 \"0-1\";", "-35 | 0.0"},
        {"4k3/8/8/8/8/8/4P3/4K3 b \xe2\x80\x93 \xe2\x80\x93 c9 \xe2\x80\x9c"
         "1-0\xe2\x80\x9d;",
         "- | 1.0"},
        {BARE " c9 \"0-1\";,,", "- | 0.0"},
        {"\"" BARE " c9 \"\"0-1\"\"; ce 5;\",,", "-5 | 0.0"},
        {FEN " 1-0", "- | 1.0"},
        {FEN ";1;", "- | 1.0"},
        {FEN " | -343 | 0.0", "-343 | 0.0"},
        {FEN " | 1 | 1", "1 | 1.0"},
        {FEN " | 0 | -", "0 | -"},
        {FEN " | - | 0.5", "- | 0.5"},
        {BARE "\t12\t0.5", "12 | 0.5"},
        {FEN ",+36", "36 | -"},
        {FEN ";-0,36", "-36 | -"},
        {"FEN,Evaluation\n" FEN ",1", "1 | -"},
        {"FEN,Evaluation\n" FEN ",#-7", "-31760 | -"},
        {"\xef\xbb\xbfMy positions\n;;\nid;Result;depth;fen;cp\n3;\"1-0\";20;\"" FEN "\";\xe2\x88\x92"
         "8\n",
         "-8 | 1.0"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Outcome outcome = as_text(cases[i][0]);
        char wanted[100];
        snprintf(wanted, sizeof wanted, FEN " | %s\n", cases[i][1]);
        cr_expect_str_eq(outcome.out, wanted, "%s gave %s%s", cases[i][0], outcome.out, outcome.err);
        cr_expect_null(strstr(outcome.err, "warning"), "%s", outcome.err);
    }
}

Test(data, a_bad_row_is_named_skipped_and_counted) {
    const Outcome outcome =
        as_text(FEN " [1.0]\n8/8/8/8/8/8/8/8 w [1.0]\n" FEN " [0.7]\n" FEN "\nhello\n" FEN " [0.0]\n");
    cr_expect_eq(count_occurrences(outcome.out, "\n"), 2);
    expect_contains(outcome.err, "rows, line 2: White has no king");
    expect_contains(outcome.err, "rows, line 3: a result is 1, 0.5 or 0, not 0.7");
    expect_contains(outcome.err, "rows, line 4: the position has no score or result");
    expect_contains(outcome.err, "rows, line 5: there is no FEN");
    expect_contains(outcome.err, "skipped: 4");
}

Test(data, one_odd_row_does_not_change_how_the_others_are_read) {
    const Outcome outcome = as_text(FEN ",20\n" FEN ",30\n" FEN ",12.5\n" FEN ",40\n" FEN ",50\n");
    expect_contains(outcome.out, " | 20 | -\n");
}

Test(data, a_file_with_nothing_usable_is_an_error) {
    expect_outcome(as_text(""), STATUS_FAILED, "rows: no usable game or labelled position");
    expect_outcome(as_text("Dear diary\n"), STATUS_FAILED, "rows: no usable");
    expect_outcome(as_text("\x1f\x8b\x08zzzz"), STATUS_FAILED, "it is compressed");
}

Test(data, an_overlong_line_costs_that_line) {
    Buffer rows = {0};
    buffer_print(&rows, "fen,depth,cp\n" FEN ",9,70\n%2000000s\n" FEN ",9,80\n", "x");
    const Outcome outcome = as_text(rows.bytes);
    cr_expect_str_eq(outcome.out, FEN " | 70 | -\n" FEN " | 80 | -\n");
    expect_contains(outcome.err, "line 3: the line is longer than the limit");
    buffer_free(&rows);
}

Test(data, epd_gives_the_clocks) {
    cr_expect_str_eq(as_text(BARE " hmvc 31; fmvn 57; c9 \"1-0\";").out, BARE " 31 57 | - | 1.0\n");
}

Test(data, bulletformat_is_known_by_its_content) {
    // Kings on e1 and e8 and a pawn on e2, with a score of -2 and a win; then a torn record.
    const uint8_t bytes[40] = {0x10, 0x10, 0, 0, 0, 0, 0, 0x10, 0x05, 0x0d, [24] = 0xfe, 0xff, 2, 4, 4};
    const Outcome outcome = RUN(&ENROQUE_TUNE, "data", "convert", scratch_bytes("data", bytes, sizeof bytes));
    cr_expect_str_eq(outcome.out, "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1 | -2 | 1.0\n");
    expect_contains(outcome.err, "record 2: it is cut short");
}

Test(data, dropping_gives_the_same_positions_in_either_format) {
    const char *pgn = scratch_text("g.pgn", "1. e4 d5 2. exd5 Qxd5 3. Nc3 Qe5+ 4. Be2 Nf6 1-0\n1. e4 d5 2. e5 0-1\n");
    const char *games = scratch_path("g.games");
    const Outcome direct = RUN(&ENROQUE_TUNE, "data", "convert", pgn, "--unique", "--quiet");
    expect_outcome(RUN(&ENROQUE_TUNE, "data", "convert", pgn, "--unique", "--quiet", "--out", games), STATUS_OK,
                   "wrote 6 positions, and dropped 5");
    const Outcome stored = RUN(&ENROQUE_TUNE, "data", "convert", games);
    cr_expect_str_eq(stored.out, direct.out);
    expect_outcome(RUN(&ENROQUE_TUNE, "data", "stats", games, "--json"), STATUS_OK,
                   "{\"games\": 2, \"positions\": 6, ");
}

Test(data, games_are_held_out_whole) {
    const char *pgn = scratch_text("g.pgn", "1. a3 a6 2. b3 b6 1-0\n1. c3 a6 2. b3 b6 1-0\n1. d3 a6 2. b3 b6 1-0\n"
                                            "1. e3 a6 2. b3 b6 1-0\n1. f3 a6 2. b3 b6 1-0\n1. g3 a6 2. b3 b6 1-0\n");
    size_t splits_seen = 0;
    chess_init();
    for (int tenths = 1; tenths < 10; tenths++) {
        Dataset data;
        const DataRequest request = {.paths = &pgn, .path_count = 1, .held_out_share = tenths / 10.0, .seed = 1};
        cr_assert(dataset_load(&data, &request, &(WorkContext){0}, &(Error){0}));
        cr_expect(data.held_out.count % 4 == 0 && data.held_out.count + data.training.count == 24);
        cr_expect(data.games == 6 && !data.scored);
        splits_seen += data.held_out.count > 0;
        dataset_free(&data);
    }
    cr_expect_gt(splits_seen, 0);
}
