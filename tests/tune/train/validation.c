#include "tests/support/tuning.h"

static const char NET[] = SAMPLES "/net.v3";

static Outcome train_with(const char *validation) {
    return RUN(&ENROQUE_TUNE, "train", "--no-match", SHALLOW_GAMES, "--start", NET, "--out", scratch_path("net"),
               "--threads", "1", "--json", validation ? "--validate" : NULL, validation);
}

// The net scores the position at 97 centipawns, which some scale turns into any chance between these two.
Test(validation, the_error_is_that_at_the_best_scale) {
    const Outcome outcome = train_with(scratch_text("rows", KIWIPETE " | 50 | 1.0\n" KIWIPETE " | 300 | 1.0\n"));
    expect_outcome(outcome, STATUS_OK, "validation error 27.24 -> ");
    const double half_gap = (sigmoid(3) - sigmoid(0.5)) / 2;
    cr_expect_float_eq(figure_after(outcome.out, "\"validation_start\": "), 1000 * half_gap * half_gap, 0.01);
}

Test(validation, nothing_is_learnt_from_it) {
    train_with(NULL);
    Buffer without = contents_of(scratch_path("net"));
    expect_outcome(train_with(SAMPLES "/games.v1"), STATUS_OK, "validation error");
    Buffer with = contents_of(scratch_path("net"));
    cr_expect(text_equals(buffer_text(&with), buffer_text(&without)));
    buffer_free(&with);
    buffer_free(&without);
}

Test(validation, a_file_that_cannot_judge_is_refused) {
    expect_outcome(train_with(SHALLOW_GAMES), STATUS_FAILED, "not among the training data");
    expect_outcome(train_with(scratch_path("missing")), STATUS_FAILED, "missing");
}
