#include "tests/support/protocol.h"

Test(analyse, shows_several_lines_of_any_game) {
    const char *const games[] = {"connect4", "othello", "rolit3", "rolit4"};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        const Outcome outcome = RUN(&ENROQUE, "analyse", "--game", games[i], "--lines", "2", "--depth", "3", "--json");
        expect_outcome(outcome, STATUS_OK, "Best move: ");
        cr_expect_eq(count_occurrences(outcome.out, "\"moves\""), 2, "%s", outcome.out);
    }
    expect_outcome(RUN(&ENROQUE, "analyse", "--game", "einstein"), STATUS_FAILED, "a roll is due");
    expect_outcome(
        RUN(&ENROQUE, "analyse", "--game", "einstein", "--depth", "1", "--fen", "-b---/-----/--A--/-----/-c--- X 1"),
        STATUS_OK, "Best move: c3");
}

Test(analyse, marks_a_solved_score) {
    expect_outcome(RUN(&ENROQUE, "analyse", "--game", "connect4", "--fen", "4455"), STATUS_OK, "exact      #2");
    expect_outcome(RUN(&ENROQUE, "analyse", "--game", "othello", "--fen",
                       "-XXXXXXO/XXXXXXXX/XXXXXXXX/XXXXXXXX/XXXXXXXX/XXXXXXXX/XXXXXXXX/XXXXXXXX O"),
                   STATUS_OK, "exact  -48.00");
    expect_outcome(RUN(&ENROQUE, "analyse", "--game", "connect4", "--fen", "1212121"), STATUS_OK, "the game is over");
}
