#include "tune/objectives/gain.h"

#include "tests/support/tuning.h"

Test(gain, its_interval_is_students) {
    const Gain gain = gain_of_clusters((GainCluster[]){{1, 1}, {2, 1}, {0, 0}, {6, 1}}, 4);
    cr_expect_float_eq(gain.value, 3, 1e-9);
    cr_expect_float_eq(gain.error, 4.303 * sqrt(7.0 / 3), 1e-9);
    cr_expect_eq(gain_verdict(gain_of_clusters(&(GainCluster){5, 9}, 1)), VERDICT_UNKNOWN);
}

Test(gain, noise_is_called_a_gain_once_in_forty) {
    enum { TRIALS = 20000, RUNS = 6 };
    Random random = {3};
    int counts[VERDICT_WORSE + 1] = {0};
    for (int trial = 0; trial < TRIALS; trial++) {
        GainCluster runs[RUNS];
        for (int i = 0; i < RUNS; i++) runs[i] = (GainCluster){random_normal(&random), 1};
        counts[gain_verdict(gain_of_clusters(runs, RUNS))]++;
    }
    cr_expect_float_eq(counts[VERDICT_GAIN], TRIALS / 40.0, 90);
    cr_expect_float_eq(counts[VERDICT_WORSE], TRIALS / 40.0, 90);
}

#define TUNE_X(...) FIT("--objective", "command", "--parameters", scratch_text("p", "x 0 1000 10 1\n"), __VA_ARGS__)

// The command's first runs favour a greater x, and its later ones a lesser.
Test(gain, a_result_that_is_worse_says_so) {
    const Outcome outcome =
        TUNE_X("--method", "spsa", "--population", "2", "--evaluations", "20", "--json", "--", "sh", "-c",
               "echo >> $0; [ $(wc -l < $0) -le 21 ] && echo {x} || echo -{x}", scratch_path("runs"));
    expect_outcome(outcome, STATUS_OK, "worse than the start: -");
    expect_contains(outcome.out, "\"verdict\": \"worse\"");
}

Test(gain, an_extended_run_goes_on_from_its_result_and_is_compared_with_the_first_start) {
    static const char *const FORMS[] = {"values", "input"};
    for (size_t i = 0; i < COUNT_OF(FORMS); i++) {
        const Outcome first = TUNE_X("--method", "spsa", "--population", "2", "--evaluations", "20", "--format",
                                     FORMS[i], "--force", "echo", "{x}");
        const Outcome second = TUNE_X("--method", "spsa", "--population", "2", "--evaluations", "20", "--format",
                                      FORMS[i], "--extend", "echo", "{x}");
        expect_outcome(second, STATUS_OK, "score 10 -> ");
        cr_expect_gt(figure_after(second.out, "the start: "), figure_after(first.out, "the start: "));
    }
}

Test(gain, only_a_budget_that_is_too_small_gets_a_warning) {
    expect_contains(TUNE_X("--method", "hill", "--evaluations", "3", "echo", "{x}").err, "too small");
    cr_expect_null(strstr(TUNE_X("--method", "hill", "--evaluations", "30", "echo", "{x}").err, "too small"));
}
