#include "coach/review/reason.h"

#include "tests/support/support.h"

// The knight takes the queen, and is caught in the corner many moves later.
Test(reason, a_distant_loss_outranks_a_smaller_missed_gain) {
    const Game game = game_of("q3k3/1p3ppp/8/3N4/8/8/PP3PPP/6K1 b - - 0 30", "");
    const char *const moves = "h7h6 d5c7 e8d7 c7a8 d7c8 g1f1 c8b8 f1e2 b8a8 e2d3 a8b8 d3d4 b8c7 d4c5";
    const PvLine best = {.score = 900, .pv = variation_of(&game.position, "a8a2 d5e3 a2b2 g2g3")};
    const PvLine played = {.score = -480, .pv = variation_of(&game.position, moves)};
    Buffer out = {0};
    reason_write(&out, &(MoveComparison){&game, best, played});
    expect_text(buffer_text(&out), "It loses material in the end, starting with 31. Nc7+.");
    buffer_free(&out);
}
