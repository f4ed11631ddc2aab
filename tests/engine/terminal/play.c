#include "engine/commands/commands.h"
#include "tests/support/games.h"

#define PLAY(input, ...)                                                                                               \
    run_words(&ENROQUE, text_of(input), (const char *const[]){"play", "--seed", "1", "--depth", "3", __VA_ARGS__, NULL})

Test(play, every_game_starts_and_gives_a_hint) {
    for (const BoardGame *game = BOARD_GAMES; game < BOARD_GAMES + BOARD_GAME_COUNT; game++) {
        const Outcome outcome = PLAY("hint\n", "--game", game->rules->name, "--side", "2");
        expect_outcome(outcome, STATUS_OK, "> Try ");
        cr_expect_eq(count_occurrences(outcome.out, " plays "), 1);
    }
}

Test(play, tells_the_result_and_undoes_it) {
    const Outcome outcome = PLAY("1\n3\nundo\nposition\n", "--game", "connect4", "--fen", "121212");
    cr_expect_eq(count_occurrences(outcome.out, "You win!"), 2);
    expect_outcome(outcome, STATUS_OK, "X> 121212\n");
    expect_outcome(PLAY("7\n", "--game", "connect4", "--fen", "12127254", "--level", "10"), STATUS_OK, "O plays 2.");
}

Test(play, undo_keeps_the_roll) {
    const Outcome outcome =
        PLAY("undo\nc1d2\nundo\nposition\n", "--game", "einstein", "--fen", "ABC--DE---F---f---ed--cba X 3");
    expect_outcome(outcome, STATUS_OK, "You have no move to take back.");
    expect_contains(outcome.out, "X> ABC--DE---F---f---ed--cba X 3\n");
}

Test(play, helps_with_a_mistyped_move) {
    expect_outcome(PLAY("Nf4\n", "--side", "white"), STATUS_OK, "Did you mean ");
    expect_outcome(PLAY("a1\n", "--game", "othello"), STATUS_OK, "a1 turns no disc.\nYou can play d3, c4, f5, e6.");
    expect_outcome(PLAY("level 11\nlevel 5\n", "--side", "black"), STATUS_OK, "The level is 5.");
    expect_outcome(PLAY("", "--side", "black"), STATUS_OK, "h  g  f  e  d  c  b  a");
    expect_outcome(PLAY("", "--side", "3"), STATUS_USAGE, "a seat from 1 to 2");
}
