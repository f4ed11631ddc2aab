#include "coach/reasons/line_outcome.h"

#include "tests/support/support.h"

static LineOutcome outcome_of(const char *fen, const char *moves) {
    const Position start = position_of(fen);
    const PrincipalVariation line = variation_of(&start, moves);
    return line_outcome(&start, &line);
}

Test(line_outcome, a_small_change_at_the_end_does_not_hide_a_won_queen) {
    const LineOutcome outcome =
        outcome_of("7k/8/8/q7/8/6PP/r7/4B2K w - - 0 1", "e1a5 a2a3 a5d8 h8g8 d8e7 a3g3 e7d8 g3e3 h1g1 e3h3");
    cr_expect(outcome.plies == 1 && outcome.won[QUEEN] == 1 && outcome.won[PAWN] == 0);
}

Test(line_outcome, later_gains_do_not_hide_a_won_queen) {
    const LineOutcome outcome =
        outcome_of("r6k/8/8/q7/8/8/8/4B1RK w - - 0 1", "e1a5 a8b8 a5c7 h8h7 g1g2 h7h6 g2g1 h6h7 c7b8 h7h6");
    cr_expect(outcome.plies == 1 && outcome.won[QUEEN] == 1 && outcome.won[ROOK] == 0);
}

Test(line_outcome, a_piece_that_is_won_back_is_no_gain) {
    const LineOutcome outcome =
        outcome_of("r6k/8/8/b7/8/8/8/4B2K w - - 0 1", "e1a5 h8h7 h1g1 h7h6 g1f1 a8a5 f1e1 h6h5");
    cr_expect_eq(outcome.gain, 0);
}
