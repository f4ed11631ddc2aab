#include "base/memory.h"
#include "eval/nnue/accumulator.h"
#include "tests/support/tuning.h"
#include "tune/train/trainer.h"

// Over the positions that `train` learns from.
static double mean_score_size(const char *net_path) {
    Network *net = nnue_load(net_path, &(Error){0});
    cr_assert_not_null(net);
    Dataset data = dataset_holding_out(SHALLOW_GAMES, TRAINING_HELD_OUT_SHARE);
    double sum = 0;
    for (size_t i = 0; i < data.training.count; i++) {
        const Board board = sample_board(&data.training.items[i]);
        sum += abs(nnue_evaluate(net, &board));
    }
    const double mean = sum / (double)data.training.count;
    dataset_free(&data);
    memory_free(net);
    return mean;
}

#define TRAIN(...)                                                                                                     \
    RUN(&ENROQUE_TUNE, "train", "--no-match", SHALLOW_GAMES, "--batch", "32", "--epochs", "2", "--rate", "0.002",      \
        "--damping", "0", "--td-lambda", "0", __VA_ARGS__)

// A net that learns the results by heart grows sure of them.
Test(keep_scale, scores_that_would_grow_stay_as_large_as_they_were) {
    const char *start = scratch_path("start"), *plain = scratch_path("plain"), *kept = scratch_path("kept");
    cr_assert_eq(TRAIN("--out", start).status, STATUS_OK);
    cr_assert_eq(TRAIN("--start", start, "--lambda", "0", "--out", plain).status, STATUS_OK);
    cr_assert_eq(TRAIN("--start", start, "--lambda", "0", "--out", kept, "--keep-scale").status, STATUS_OK);
    const double before = mean_score_size(start);
    cr_expect_gt(mean_score_size(plain) / before, 1.2);
    cr_expect_float_eq(mean_score_size(kept) / before, 1, 0.01);
}

// So strong a decay shrinks the scores further than the output weights can make up for.
Test(keep_scale, no_weight_is_clipped) {
    const Outcome outcome = TRAIN("--start", "net", "--decay", "1", "--keep-scale", "--out", scratch_path("net"));
    cr_expect_lt(figure_after(outcome.out, "moves scores by "), 10);
}

Test(keep_scale, needs_a_start) {
    expect_outcome(
        RUN(&ENROQUE_TUNE, "train", "--no-match", SHALLOW_GAMES, "--keep-scale", "--out", scratch_path("net")),
        STATUS_USAGE, "--keep-scale needs --start");
}
