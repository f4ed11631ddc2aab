#include <math.h>

#include "search/tunables.h"
#include "tests/support/support.h"

// Random weights, so that no fault hides behind a weight that happens to be zero.
static Weights weights;

static void draw_weights(void) {
    Tunables tunables;
    Error error;
    cr_assert(tunables_init(&tunables, &error), "%s", error.message);
    weights = tunables.weights;
    tunables_free(&tunables);
    Random random = {8};
    for (Weight *weight = weights.terms; weight < weights.terms + TERM_COUNT; weight++)
        *weight = (Weight){(int16_t)(random_below(&random, 101) - 50), (int16_t)(random_below(&random, 101) - 50)};
}

TestSuite(classical, .init = draw_weights);

static void is_symmetric(const Position *before, Move move, const Position *after) {
    (void)before, (void)move;
    Board flipped;
    board_clear(&flipped);
    flipped.side = opponent(after->board.side);
    FOR_EACH_SQUARE (square, board_occupied(&after->board))
        board_put(&flipped, after->board.squares[square] ^ 1, relative_square(BLACK, square));
    if (classical_evaluate(&weights, &flipped) != classical_evaluate(&weights, &after->board))
        cr_assert_fail("the colours differ in %s", fen_format(after, FEN_X).text);
}

Test(classical, is_colour_symmetric) { for_random_moves(9, 200, is_symmetric); }

static void trace_rebuilds_score(const Position *before, Move move, const Position *after) {
    (void)before, (void)move;
    Trace trace;
    const Score score = classical_trace(&weights, &after->board, &trace);
    int middlegame = trace.king_attack[WHITE] - trace.king_attack[BLACK], endgame = 0;
    for (int term = 0; term < TERM_COUNT; term++) {
        const int count = trace.counts[WHITE][term] - trace.counts[BLACK][term];
        middlegame += count * weights.terms[term].middlegame;
        endgame += count * weights.terms[term].endgame;
    }
    const double rebuilt = middlegame * trace_middlegame_share(&trace) + endgame * trace_endgame_share(&trace);
    if (score != classical_evaluate(&weights, &after->board) ||
        fabs(rebuilt - (after->board.side == WHITE ? score : -score)) > 1)
        cr_assert_fail("the trace gives %.1f for %d in %s", rebuilt, score, fen_format(after, FEN_X).text);
}

Test(classical, the_trace_rebuilds_the_score) { for_random_moves(10, 100, trace_rebuilds_score); }

Test(classical, terms_count_what_they_name) {
    const LinearWeights *linear = &weights.linear;
    const struct {
        const char *fen;
        const Weight *weight;
        int count;
    } cases[] = {
        {"4k3/7p/8/1P6/1P4P1/8/8/4K3 w", &linear->passed_pawn[RANK_5], 1},
        {"4k3/7p/8/1P6/1P4P1/8/8/4K3 w", &linear->passed_pawn[RANK_4], 0},
        {"4k3/7p/8/1P6/1P4P1/8/8/4K3 w", &linear->doubled_pawn, 1},
        {"4k3/7p/8/1P6/1P4P1/8/8/4K3 w", &linear->isolated_pawn[0], 3},
        {"5k2/8/8/1P6/8/8/8/4K3 w", &linear->passed_unstoppable, 1},
        {"5k2/8/8/1P6/8/8/8/4K3 b", &linear->passed_unstoppable, 0},
        {"4k3/p7/8/3N4/4P3/8/8/R2RK3 w", &linear->outpost[0], 1},
        {"4k3/p7/8/3N4/4P3/8/8/R2RK3 w", &linear->rook_file[1], 1},
        {"4k3/p7/8/3N4/4P3/8/8/R2RK3 w", &linear->safe_check[0], 1},
        {"4k3/8/8/3r4/4P3/8/8/2B1KB2 w", &linear->threat_by_pawn[ROOK], 1},
        {"4k3/8/8/3r4/4P3/8/8/2B1KB2 w", &linear->bishop_pair, 1},
        {"7k/8/8/8/8/8/8/1NB1K3 w", &linear->bare_king_corner, 7},
        {"7k/8/8/8/8/8/8/1N2KB2 w", &linear->bare_king_corner, 0},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Position position = position_of(cases[i].fen);
        Trace trace;
        classical_trace(&weights, &position.board, &trace);
        cr_expect_eq(trace.counts[WHITE][cases[i].weight - weights.terms], cases[i].count, "case %zu", i);
    }
}
