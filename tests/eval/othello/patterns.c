#include "tests/support/games.h"
#include "tests/support/protocol.h"
#include "tune/commands/commands.h"

static Discs turned_over(Discs set) { return __builtin_bswap64(set); }

static Score score_of(const OthelloPatterns *patterns, DiscPair discs) {
    return patterns_evaluate(patterns, &(DiscBoard){{discs.own, discs.others}, discs.own | discs.others, 0, 2});
}

Test(patterns, all_eight_images_of_a_board_score_alike) {
    OthelloPatterns patterns;
    cr_assert(patterns_load(&patterns, NULL, &(Buffer){0}, &(Error){0}));
    Random random = {1};
    for (int plies = 0; plies < 60; plies++) {
        const State state = random_state(board_game_of("othello")->rules, plies, &random);
        DiscPair discs = disc_pair_of(discs_of(&state));
        const Score score = score_of(&patterns, discs);
        for (int image = 0; image < 8; image++) {
            discs =
                image % 2 ? disc_pair_transposed(discs) : (DiscPair){turned_over(discs.own), turned_over(discs.others)};
            cr_expect_eq(score_of(&patterns, discs), score, "%d plies", plies);
        }
    }
}

Test(patterns, a_full_board_has_the_last_weight) {
    int32_t features[PATTERN_FEATURES];
    patterns_find_features((DiscPair){0, UINT64_MAX}, features);
    cr_expect_eq(features[PATTERN_FEATURES - 1], PATTERN_STAGE_WEIGHTS - 1);
}

static int64_t score_with(const char *option, const char *value) {
    const Outcome outcome = converse_about("setoption name Game value othello\nsetoption name %s value %s\n"
                                           "position fen f5d6c3d3c4\neval\n",
                                           option, value);
    cr_expect_null(strstr(outcome.out, "ignoring"), "%s", outcome.out);
    return last_number_after(outcome.out, "X ");
}

Test(patterns, a_file_selects_its_evaluation) {
    const int64_t learnt = score_with("Evaluation", "net"), classical = score_with("Evaluation", "classical");
    cr_expect_neq(learnt, classical);
    cr_expect_eq(score_with("WeightsFile", "eval/othello/default.weights"), classical);
    cr_expect_eq(score_with("EvalFile", "eval/othello/default.patterns"), learnt);
    cr_expect_neq(score_with("EvalFile", SAMPLES "/patterns.v1"), learnt);
}

Test(patterns, a_little_learning_beats_random_play_on_any_number_of_threads) {
    const char *paths[] = {scratch_path("one"), scratch_path("two")};
    for (int i = 0; i < 2; i++)
        expect_outcome(RUN(&ENROQUE_TUNE, "patterns", "--start", "zero", "--rounds", "3", "--batch", "100",
                           "--play-depth", "1", "--no-match", "--threads", i ? "2" : "1", "--out", paths[i]),
                       STATUS_OK, "untested");
    Buffer one = contents_of(paths[0]), two = contents_of(paths[1]);
    cr_expect(one.size == two.size && memcmp(one.bytes, two.bytes, one.size) == 0);
    buffer_free(&one);
    buffer_free(&two);
    const Outcome match =
        RUN(&ENROQUE_TUNE, "match", paths[0], "random", "--game", "othello", "--depth", "1", "--games", "200");
    cr_expect_gt(last_number_after(match.out, "against random: "), 150, "%s", match.out);
}

Test(patterns, a_damaged_file_is_refused) {
    Buffer file = contents_of(SAMPLES "/patterns.v1");
    file.bytes[file.size / 2]++;
    const char *path = scratch_bytes("damaged", file.bytes, file.size);
    expect_contains(converse_about("setoption name EvalFile value %s\n", path).out, "the patterns file is damaged");
    buffer_free(&file);
}
