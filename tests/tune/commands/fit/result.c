#include "base/files/file.h"
#include "tests/support/tuning.h"

// The command interrupts the fit when the file "runs" gets its twentieth line.
static Outcome tune_by_counting(const char *evaluations) {
    return FIT("--objective", "command", "--parameters", scratch_text("p", "x 0 999 3\n"), "--method", "genetic",
               "--population", "6", "--evaluations", evaluations, "--report", scratch_path("report"), "--", "sh", "-c",
               "echo >> $0; [ $(wc -l < $0) -eq 20 ] && kill -INT $PPID; echo {x}", scratch_path("runs"));
}

static void expect_same_file(const char *name, const char *other) {
    Buffer first = contents_of(scratch_path(name)), second = contents_of(scratch_path(other));
    cr_expect_str_eq(first.bytes, second.bytes);
    buffer_free(&first);
    buffer_free(&second);
}

Test(fit_result, only_a_finished_run_replaces_a_finished_result) {
    static const char PAGE[] = "<!doctype html><title>Enroque tuning report</title>Earlier\n";
    scratch_text("out", "x 998\n");
    scratch_text("report", PAGE);
    for (int interruption = 0; interruption < 2; interruption++) {
        scratch_text("runs", "");
        expect_contains(tune_by_counting("60").err, "out.genetic.unfinished, and the same command goes on");
        expect_file_has("out", "x 998\n", true);
        expect_file_has("report", PAGE, true);
        expect_file_has("out.genetic.unfinished", "x ", true);
    }
    expect_outcome(tune_by_counting("60"), STATUS_OK, "a gain");
    expect_file_has("out", "x 998\n", false);
    expect_file_has("report", PAGE, false);
    cr_expect_not(file_exists(scratch_path("out.genetic.unfinished")));
}

Test(fit_result, an_unfinished_result_follows_its_run) {
    tune_by_counting("600");
    Buffer first = contents_of(scratch_path("out"));
    for (int interruption = 0; interruption < 3; interruption++) {
        scratch_text("runs", "");
        tune_by_counting("600");
    }
    expect_same_file("out", "out.genetic.unfinished");
    expect_file_has("out", first.bytes, false);
    buffer_free(&first);
}

Test(fit_result, a_run_without_a_step_replaces_nothing) {
    scratch_text("out", "x 998\n");
    expect_outcome(FIT("--objective", "command", "--parameters", scratch_text("p", "x 0 999 3\n"), "--method",
                       "genetic", "--seconds", "0.001", "--", "sh", "-c", "sleep 0.01; echo {x}"),
                   STATUS_FAILED, "nothing was tuned");
    expect_file_has("out", "x 998\n", true);
}

Test(fit_result, comments_on_values_stay_with_their_names) {
    scratch_text("out", "# Of x\nx 1 # why\ngone 2 # Of none\n# Last\n");
    for (int run = 0; run < 2; run++) {
        expect_outcome(FIT("--objective", "command", "--parameters", scratch_text("p", "w 0 1\nx 0 9\n"), "--method",
                           "hill", "--evaluations", "30", "--", "expr", "1", "+", "{w}", "+", "{x}"),
                       STATUS_OK, "-> 11");
        scratch_text("wanted", "# Of none\nw 1\n# Of x\nx 9  # why\n# Last\n");
        expect_same_file("out", "wanted");
    }
}

#define FIT_TEMPO(...)                                                                                                 \
    FIT(SHALLOW_GAMES, "--no-match", "--method", "hill", "--only", "tempo", "--evaluations", "2", __VA_ARGS__)

Test(fit_result, weights_written_by_hand_are_only_extended) {
    scratch_text("out", "enroque-weights 1\n# Mine\ntempo 20 20\nend\n");
    expect_outcome(FIT_TEMPO("--json"), STATUS_FAILED, "written by hand, so it is left as it is");
    cr_expect_eq(FIT_TEMPO("--extend").status, STATUS_OK);
    cr_expect_eq(FIT_TEMPO("--json").status, STATUS_OK);
    expect_file_has("out", "\n# Mine\ntempo ", true);
}

Test(fit_result, c_arrays_that_became_source_code_are_left) {
    const char *rows = scratch_text("rows", "1 1 a:1\n");
    scratch_text("out", "// Tuned weights: each pair\nconst int a[2] = {1, 2};\nint evaluate(void);\n");
    expect_outcome(FIT("--traces", rows, "--method", "adam", "--format", "c"), STATUS_FAILED, "left as it is");
}
