#include "tune/datagen/starts.h"

#include "boards/chess/init.h"
#include "boards/chess/validate.h"
#include "tests/support/tuning.h"
#include "tune/match/player.h"

Test(starts, wide_ones_are_playable_and_of_every_kind) {
    chess_init();
    Tunables tunables;
    Error error;
    Searcher *searcher = searcher_for_nodes(1, &error);
    cr_assert(searcher && tunables_init(&tunables, &error));
    int standard = 0, chess960 = 0, endings = 0;
    for (uint64_t seed = 0; seed < 100; seed++) {
        const Position start = start_draw(STARTS_WIDE, searcher, &tunables, &(Random){seed});
        Board repaired = start.board;
        cr_assert(board_repair(&repaired, &error), "%s", error.message);
        cr_expect_eq(repaired.castling_rooks, start.board.castling_rooks);
        const Bitboard corners = 0x8100000000000081;
        endings += bits_count(board_occupied(&start.board)) <= 14;
        chess960 += (start.board.castling_rooks & ~corners) != 0;
        standard += start.board.castling_rooks == corners;
    }
    cr_expect(standard >= 20 && chess960 >= 10 && endings >= 10, "%d, %d, %d", standard, chess960, endings);
    searcher_destroy(searcher);
    tunables_free(&tunables);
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
