#include "perft/perft.h"
#include "tests/support/support.h"

static void expect_published_counts(int threads, size_t cache_mebibytes) {
    const struct {
        const char *fen;
        int depth;
        uint64_t leaves;
    } cases[] = {
        {START_FEN, 0, 1},
        {START_FEN, 1, 20},
        {START_FEN, 5, 4865609},
        {KIWIPETE, 4, 4085603},
        {"8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -", 6, 11030083},
        {"n1n5/PPPk4/8/8/8/8/4Kppp/5N1N b - -", 5, 3605103},
        {"bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf -", 4, 326672},
        {"4k3/8/8/8/8/8/8/qRK5 w B -", 1, 4},
    };
    Perft perft;
    Error error;
    cr_assert(perft_init(&perft, threads, cache_mebibytes, &error));
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Position position = position_of(cases[i].fen);
        PerftResult result;
        cr_assert(perft_count(&perft, &position, cases[i].depth, &result));
        cr_expect_eq(result.total, cases[i].leaves, "%s", cases[i].fen);
    }
    perft_free(&perft);
}

Test(perft, matches_known_counts) { expect_published_counts(1, 0); }
Test(perft, threads_and_a_small_cache_change_no_count) { expect_published_counts(4, 1); }
