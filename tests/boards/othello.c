#include "boards/othello/ggf.h"
#include "tests/support/games.h"

// After its last move, Black must pass.
#define BEFORE_A_PASS "d3c3b3b2f5a3a1c1"

static uint64_t key_of(const char *text) {
    const State state = state_of(board_game_of("othello"), text);
    return OTHELLO_RULES.key(&state);
}

Test(othello, a_transcript_is_read_as_people_write_it) {
    const char *const forms[] = {"F5D6C3", "f5 d6 c3", "F5-d6-C3", " f5d6 c3; a remark"};
    for (size_t i = 0; i < COUNT_OF(forms); i++) cr_expect_eq(key_of(forms[i]), key_of("f5d6c3"), "%s", forms[i]);
    cr_expect_eq(key_of("f5d6c3"), key_of("------------------X--------XX------OXX-----O-------------------- O"));
}

Test(othello, a_transcript_may_leave_out_its_passes) {
    const State state = state_of(board_game_of("othello"), BEFORE_A_PASS);
    cr_assert(othello_must_pass(&state));
    cr_expect_eq(key_of(BEFORE_A_PASS "e3"), key_of(BEFORE_A_PASS "pae3"));
    cr_expect_eq(key_of(BEFORE_A_PASS "e3"), key_of(BEFORE_A_PASS " pass e3"));
}

Test(othello, a_bad_transcript_names_its_fault) {
    const char *const cases[][2] = {{"f5d6a1", "move 3: a1 turns no disc"},
                                    {"f5d6c", "move 3: \"c\" is not a square"},
                                    {"f5 d6 c", "move 3: \"c\""},
                                    {"f5i9", "move 2: \"i9\" is not a square"},
                                    {"f5,d6", "a comma"},
                                    {"f5 2. d6", "move 2: \"2. d6\""},
                                    {"f5pa", "only a player without a move"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        State state;
        Error error;
        Text rest = text_of(cases[i][0]);
        cr_assert_not(OTHELLO_RULES.read(&rest, &state, &error), "%s", cases[i][0]);
        expect_contains(error.message, cases[i][1]);
    }
}

Test(othello, ggf_gives_the_position_and_the_clocks) {
    GgfGame game;
    Error error;
    cr_assert(
        ggf_read(text_of("(;GM[Othello]PB[a b]TB[1:00/2/02:00]TW[0]TY[8]BO[8 -------- -------- -------- ---O*--- "
                         "---*O--- -------- -------- -------- *]B[d3//10]W[C3/1.5]B[b3/-2/0.5]W[b2]B[f5]W[a3]B[a1]"
                         "W[c1]W[e3];)"),
                 &game, &error),
        "%s", error.message);
    cr_expect_eq(OTHELLO_RULES.key(&game.state), key_of(BEFORE_A_PASS "e3"));
    cr_expect_eq(game.move_count, 10);
    cr_expect_float_eq(game.clocks[OTHELLO_BLACK].left, 60 + 4 * 2 - 10.5, 1e-9);
    cr_expect_not(game.clocks[OTHELLO_WHITE].is_used);
}

Test(othello, bad_ggf_names_its_fault) {
    const char *const cases[][2] = {{"f5d6", "starts with"},          {"(;B[f5]", "cut short"},
                                    {"(;W[f5];)", "other side"},      {"(;TY[8a];)", "anti-Othello"},
                                    {"(;BO[10 - *];)", "8 by 8"},     {"(;BO[8 --- *];)", "3 squares"},
                                    {"(;TI[soon];)", "is not a time"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        GgfGame game;
        Error error;
        cr_assert_not(ggf_read(text_of(cases[i][0]), &game, &error), "%s", cases[i][0]);
        expect_contains(error.message, cases[i][1]);
    }
}
