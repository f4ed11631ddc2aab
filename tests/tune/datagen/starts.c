#include "tune/datagen/starts.h"

#include "base/key_set.h"
#include "boards/chess/init.h"
#include "boards/chess/notation/validate.h"
#include "tests/support/tuning.h"
#include "tune/match/player.h"

static Tunables tunables;
static StartJudge judge;

// The HCE judges, so that no new net changes the starts.
static void create_judge(void) {
    chess_init();
    cr_assert(tunables_init(&tunables, &(Error){0}));
    tunables_use_net(&tunables, false);
    Error error;
    judge = (StartJudge){searcher_for_nodes(1, &error), &tunables};
}

static void free_judge(void) {
    searcher_destroy(judge.searcher);
    tunables_free(&tunables);
}

TestSuite(starts, .init = create_judge, .fini = free_judge);

static Start playable_start(const Starts *starts, uint32_t number) {
    Random random = random_stream(1, number);
    const Start start = start_draw(starts, number, judge, &random);
    Board repaired = start.position.board;
    Error error;
    cr_assert(board_repair(&repaired, &error), "%s", error.message);
    cr_expect_eq(repaired.castling_rooks, start.position.board.castling_rooks);
    cr_expect_leq(bits_count(board_occupied(&repaired)), MAX_PACKED_PIECES);
    return start;
}

Test(starts, wide_ones_are_playable_and_of_every_kind) {
    int standard = 0, chess960 = 0, endings = 0;
    for (uint32_t number = 0; number < 100; number++) {
        const Board board = playable_start(&(Starts){.mix = STARTS_WIDE}, number).position.board;
        const Bitboard corners = 0x8100000000000081;
        endings += bits_count(board_occupied(&board)) <= 14;
        chess960 += (board.castling_rooks & ~corners) != 0;
        standard += board.castling_rooks == corners;
    }
    cr_expect(standard >= 20 && chess960 >= 10 && endings >= 10, "%d, %d, %d", standard, chess960, endings);
}

Test(starts, a_small_share_of_mixed_ones_has_odd_material) {
    int odd = 0, most_minors = 0;
    for (uint32_t number = 0; number < 400; number++) {
        const Start start = playable_start(&(Starts){.mix = STARTS_MIXED}, number);
        const Board *board = &start.position.board;
        odd += start.has_odd_material;
        most_minors = max_int(most_minors, bits_count(board->by_type[KNIGHT] | board->by_type[BISHOP]));
    }
    cr_expect(odd >= 20 && odd <= 60 && most_minors >= 12, "%d, %d", odd, most_minors);
}

Test(starts, books_of_both_kinds_take_their_share_and_no_start_repeats) {
    const char *const paths[] = {
        scratch_text("book.epd", "1rk1r3/pppp1ppp/2n5/8/8/2N5/PPPP1PPP/1RK1R3 w EBeb -\n"),
        scratch_text("book.pgn", "[FEN \"2b1kb2/pppp1ppp/8/8/8/8/PPPP1PPP/2B1KB2 w - - 0 1\"]\n\n1. d4 d5 *\n")};
    Starts starts = {.mix = STARTS_LEVEL, .book_share = 0.6};
    cr_assert(openings_load(&starts.book, (OpeningFiles){paths, 2, .seed = 1}, (Warnings){0}, &(Error){0}));
    KeySet seen = {0};
    int from_epd = 0, from_pgn = 0;
    for (uint32_t number = 0; number < 300; number++) {
        const Position start = playable_start(&starts, number).position;
        const bool is_from_book = bits_count(board_occupied(&start.board)) <= 22;
        from_epd += is_from_book && !start.board.by_type[BISHOP];
        from_pgn += is_from_book && start.board.by_type[BISHOP];
        key_set_add(&seen, start.key);
    }
    cr_expect(abs(from_epd - 90) < 30 && abs(from_pgn - 90) < 30, "%d, %d", from_epd, from_pgn);
    cr_expect_eq(seen.count, 300);
    key_set_free(&seen);
    openings_free(&starts.book);
}

Test(starts, a_large_book_gives_a_fair_sample_of_a_fixed_size) {
    Buffer book = {0};
    for (int file = 1; file <= 6; file++)
        for (int other = 1; other <= 6; other++)
            buffer_print(&book, "k7/%dp%d/8/8/8/8/%dP%d/K7 w - -\n", file, 7 - file, other, 7 - other);
    const char *path = scratch_text("book.epd", book.bytes);
    int from_last_third = 0;
    for (uint64_t seed = 0; seed < 100; seed++) {
        Openings sample;
        cr_assert(openings_load(&sample, (OpeningFiles){&path, 1, 3, .seed = seed}, (Warnings){0}, &(Error){0}));
        cr_assert_eq(sample.count, 3);
        for (size_t i = 0; i < sample.count; i++)
            from_last_third += file_of(bits_highest(sample.positions[i].board.by_type[PAWN])) >= FILE_F;
        openings_free(&sample);
    }
    cr_expect(abs(from_last_third - 100) < 30, "%d", from_last_third);
    buffer_free(&book);
}

Test(starts, a_book_without_a_playable_position_is_named) {
    const char *good = scratch_text("good.epd", KIWIPETE "\n"),
               *over = scratch_text("over.epd", "k7/8/8/8/8/8/8/K7 w - -\n");
    expect_outcome(RUN(&ENROQUE_TUNE, "selfplay", "--out", scratch_path("games"), "--positions", "1", "--openings",
                       good, "--openings", over),
                   STATUS_FAILED, "over.epd: it has no position that can be played on");
}

Test(starts, games_from_wide_ones_read_back) {
    const char *games = scratch_path("wide.games");
    expect_outcome(
        RUN(&ENROQUE_TUNE, "selfplay", "--out", games, "--positions", "3000", "--nodes", "30", "--starts", "wide"),
        STATUS_OK, "positions");
    const Outcome outcome = RUN(&ENROQUE_TUNE, "data", "stats", games, "--json");
    expect_outcome(outcome, STATUS_OK, "\"skipped\": 0");
    cr_expect_geq(figure_after(outcome.out, "\"positions\": "), 3000);
}
