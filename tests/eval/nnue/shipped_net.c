// The other tests have a fixed net built in. These ask of the shipped one only what every good net must get right.
#include "base/memory.h"
#include "tests/support/protocol.h"

static const char SHIPPED[] = "eval/default.net";

static Score score_for_white(const char *fen) {
    Error error;
    Network *net = nnue_load(SHIPPED, &error);
    cr_assert(net, "%s", error.message);
    const Position position = position_of(fen);
    const Score score = nnue_evaluate(net, &position.board);
    memory_free(net);
    return position.board.side == WHITE ? score : -score;
}

Test(shipped_net, knows_who_is_ahead) {
    cr_expect_lt(abs(score_for_white(START_FEN)), 100);
    cr_expect_gt(score_for_white("r1bqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR b KQkq -"), 150);
    cr_expect_lt(score_for_white("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNB1KBNR w KQkq -"), -400);
}

Test(shipped_net, favours_ten_knights_over_a_smaller_army) {
    cr_expect_gt(score_for_white("rnbqkbnr/p3p3/6p1/2p5/8/2N2N2/1NNNNNNN/1N2K2R b - -"), 0);
}
