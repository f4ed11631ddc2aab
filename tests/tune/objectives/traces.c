#include "tests/support/tuning.h"

enum { TERMS = 4, ROWS = 3000 };
static const char *const NAMES[TERMS] = {"pawn", "passed[2]", "passed[5]", "king.safety"};
static const double PLANTED[TERMS][2] = {{80, 130}, {-25, 40}, {150, 310}, {-60, 20}};

// The results are the expected points. The last term's counts are multiplied by `fraction`.
static const char *planted_traces(double fraction) {
    Random random = {7};
    Buffer rows = {0};
    for (int row = 0; row < ROWS; row++) {
        const double phase = random_below(&random, 25) / 24.0;
        double counts[TERMS], score = 0;
        for (int term = 0; term < TERMS; term++) {
            counts[term] = (random_below(&random, 5) - 2) * (term == TERMS - 1 ? fraction : 1);
            score += counts[term] * (PLANTED[term][0] * phase + PLANTED[term][1] * (1 - phase));
        }
        buffer_print(&rows, "%.5f %.5f", 1 / (1 + exp(-score / 200)), phase);
        for (int term = 0; term < TERMS; term++) buffer_print(&rows, " %s:%g", NAMES[term], counts[term]);
        buffer_print(&rows, "\n");
    }
    const char *path = scratch_text("traces", rows.bytes);
    buffer_free(&rows);
    return path;
}

static void expect_planted(Outcome outcome, double tolerance) {
    expect_outcome(outcome, STATUS_OK, "a closer fit than the start");
    Buffer contents = contents_of(scratch_path("out"));
    Text rest = buffer_text(&contents);
    for (int term = 0; term < TERMS; term++) {
        expect_text(text_next_word(&rest), NAMES[term]);
        for (int phase = 0; phase < 2; phase++) {
            double weight = 0;
            cr_assert(text_to_real(text_next_word(&rest), &weight));
            cr_expect_float_eq(weight, PLANTED[term][phase], tolerance * fabs(PLANTED[term][phase]), "%s%s",
                               outcome.out, contents.bytes);
        }
    }
    buffer_free(&contents);
}

Test(traces, planted_weights_are_found_again) {
    const char *whole = planted_traces(1);
    expect_planted(FIT("--traces", whole, "--method", "adam", "--scale", "200", "--evaluations", "800"), 0.02);
    expect_planted(FIT("--traces", whole, "--method", "hill", "--scale", "200", "--evaluations", "4000"), 0.05);
    expect_planted(
        FIT("--traces", planted_traces(0.37), "--method", "cmaes", "--scale", "200", "--evaluations", "3000"), 0.05);
}

Test(traces, a_start_gives_the_scale_and_keeps_its_unused_terms) {
    const char *start =
        scratch_text("start", "unused 7 8\npawn 80 130\npassed[2] -25 40\npassed[5] 150 310\nking.safety -60 20\n");
    const Outcome outcome =
        FIT("--traces", planted_traces(1), "--start", start, "--method", "adam", "--evaluations", "5");
    cr_expect_float_eq(figure_after(outcome.err, "scale is "), 200, 0.2);
    expect_file_has("out", "unused 7 8\n", true);
}

Test(traces, indexed_names_become_c_arrays) {
    const char *start = scratch_text("start", "pawn 80 130\npassed[5] 150 310\npassed[2] -25 40\n");
    const char *rows = scratch_text("rows", "0.5 1 pawn:1 pawn:-1 2nd.rank:1\n");
    for (int run = 0; run < 2; run++)
        cr_expect_eq(FIT("--traces", rows, "--start", start, "--method", "adam", "--format", "c").status, STATUS_OK);
    expect_file_has("out",
                    "const int _2nd_rank[2] = {0, 0};\nconst int passed[6][2] = {\n    [2] = {-25, 40},\n"
                    "    [5] = {150, 310},\n};\nconst int pawn[2] = {80, 130};\n",
                    true);
    expect_outcome(FIT("--traces", scratch_text("rows", "1 1 a.b:1 a-b:1\n"), "--method", "adam", "--format", "c"),
                   STATUS_FAILED, "would have the same name in C");
}

Test(traces, names_that_c_has_taken_get_an_underscore) {
    const char *rows = scratch_text("rows", "0.5 1 double:1 int[1]:1 _Bool:1 Long:1 doubled:1\n");
    cr_expect_eq(FIT("--traces", rows, "--method", "adam", "--format", "c").status, STATUS_OK);
    static const char *const ARRAYS[] = {
        " double_[2] =", " int_[2][2] =", " _Bool_[2] =", " Long[2] =", " doubled[2] ="};
    for (size_t i = 0; i < COUNT_OF(ARRAYS); i++) expect_file_has("out", ARRAYS[i], true);
    expect_outcome(
        FIT("--traces", scratch_text("rows", "1 1 a[99999][99999]:1\n"), "--method", "adam", "--format", "c"),
        STATUS_FAILED, "the array a would have more than");
}

Test(traces, a_bad_row_is_named_with_its_line) {
    static const char *const ROWS_AND_CAUSES[][2] = {
        {"2 1 a:1", "White's result"},    {"1 24 a:1", "the phase runs"}, {"1 1 a", "\"a\" is not name:count"},
        {"1 1 a:x", "is not name:count"}, {"1 1 :1", "a term's name"},    {"1 1 a:1e9", "beyond the limit"}};
    for (size_t i = 0; i < COUNT_OF(ROWS_AND_CAUSES); i++) {
        char rows[64];
        snprintf(rows, sizeof rows, "1-0 0,5 a:1\n%s\n", ROWS_AND_CAUSES[i][0]);
        const Outcome outcome = FIT("--traces", scratch_text("rows", rows), "--method", "adam");
        expect_outcome(outcome, STATUS_FAILED, "rows, line 2: ");
        expect_contains(outcome.err, ROWS_AND_CAUSES[i][1]);
    }
}

Test(traces, an_empty_start_is_refused) {
    const char *start = scratch_text("start", "# to do\n");
    expect_outcome(FIT("--traces", scratch_text("rows", "1 1 a:1\n"), "--start", start, "--method", "adam"),
                   STATUS_FAILED, "start: it gives no weight");
    expect_outcome(FIT("--objective", "command", "--parameters", scratch_text("p", "x 0 9\n"), "--start", start,
                       "--method", "hill", "--", "echo", "{x}"),
                   STATUS_FAILED, "start: it gives no value");
}

// Each row's result is what the weights a = 100, 200 and b = 40, 40 give it.
static const char *rows_with_offsets_and_scales(void) {
    Buffer text = {0};
    Random random = {1};
    for (int row = 0; row < 4000; row++) {
        const int a = random_below(&random, 5) - 2, b = a + random_below(&random, 3),
                  offset = 50 * a + random_below(&random, 99);
        const double phase = random_below(&random, 5) / 4.0, scale = row % 2 ? 1 : 0.5,
                     endgame_scale = row % 3 ? 1.5 : 0.25;
        const double score =
            offset + scale * (phase * (100 * a + 40 * b) + (1 - phase) * endgame_scale * (200 * a + 40 * b));
        buffer_print(&text, "%.6f %g a:%d offset=%d b:%d scale=%g endgame-scale=%g\n", sigmoid(score / 200), phase, a,
                     offset, b, scale, endgame_scale);
    }
    const char *path = scratch_text("rows", text.bytes);
    buffer_free(&text);
    return path;
}

Test(traces, offsets_scale_factors_and_frozen_terms_are_part_of_the_score) {
    static const char *const METHODS[] = {"adam", "hill", "cmaes"};
    for (size_t i = 0; i < COUNT_OF(METHODS); i++) {
        expect_outcome(FIT("--traces", rows_with_offsets_and_scales(), "--start",
                           scratch_text("start", "a 0 0\nb 40 40\n"), "--freeze", "b", "--scale", "200", "--prior", "0",
                           "--method", METHODS[i], "--evaluations", "1000"),
                       STATUS_OK, "a closer fit than the start");
        Buffer out = contents_of(scratch_path("out"));
        char *rest = NULL;
        cr_expect_float_eq(strtod(out.bytes + strlen("a "), &rest), 100, 2, "%s", METHODS[i]);
        cr_expect_float_eq(strtod(rest, &rest), 200, 2, "%s", METHODS[i]);
        cr_expect_str_eq(rest, "\nb 40 40\n");
        buffer_free(&out);
    }
}

Test(traces, one_weight_of_a_term_can_be_frozen_and_stays_so_in_an_extended_run) {
    const char *rows = rows_with_offsets_and_scales(), *start = scratch_text("start", "a 77 0\n");
    cr_expect_eq(
        FIT("--traces", rows, "--start", start, "--freeze", "a.middle", "--method", "adam", "--evaluations", "50")
            .status,
        STATUS_OK);
    cr_expect_eq(FIT("--traces", rows, "--start", start, "--freeze", "a.middle", "--method", "adam", "--evaluations",
                     "50", "--extend")
                     .status,
                 STATUS_OK);
    expect_file_has("out", "a 77 ", true);
    expect_file_has("out", "a 77 0\n", false);
    expect_outcome(FIT("--traces", rows, "--start", start, "--freeze", "b", "--method", "adam"), STATUS_FAILED,
                   "b has no weight to keep");
    expect_outcome(FIT("--traces", rows, "--start", start, "--freeze", "A", "--method", "adam"), STATUS_FAILED,
                   "no term is named \"A\"");
}

Test(traces, a_bad_offset_or_scale_factor_is_named) {
    static const char *const CASES[][2] = {{"1 1 a:1 scale=-1", "scale takes a number from 0 to 4"},
                                           {"1 1 a:1 offset=x", "offset takes a number"},
                                           {"1 0 a:1 scale=3 endgame-scale=3", "multiply to more than 4"},
                                           {"1 1 a:1 tempo=3", "\"tempo=3\" is not name:count, offset=X"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        expect_outcome(FIT("--traces", scratch_text("rows", CASES[i][0]), "--method", "adam"), STATUS_FAILED,
                       CASES[i][1]);
}

// Each game has a term of its own, which foretells its result. So only a game on both sides could lower the error.
Test(traces, no_game_is_both_learnt_and_held_out) {
    Buffer text = {0};
    for (int game = 0; game < 100; game++)
        for (int row = 0; row < 37; row++)
            buffer_print(&text, "%d %.2f game%d:1\n", game / 2 % 2, 1 - row / 40.0, game);
    const Outcome outcome =
        FIT("--traces", scratch_text("rows", text.bytes), "--method", "adam", "--evaluations", "100", "--json");
    expect_outcome(outcome, STATUS_OK, "\"gain\": 0, ");
    buffer_free(&text);
}

Test(traces, one_frozen_term_anchors_the_others) {
    const char *start = scratch_text("start", "pawn 80 130\n");
    expect_planted(FIT("--traces", planted_traces(1), "--start", start, "--freeze", "pawn", "--method", "adam",
                       "--evaluations", "800"),
                   0.05);
}

Test(traces, rows_that_show_no_games_are_held_out_too) {
    Buffer text = {0};
    for (int row = 0; row < 2000; row++) buffer_print(&text, "%.3f 1 a:%d\n", sigmoid(row % 5 - 1.9), row % 5 - 2);
    expect_outcome(FIT("--traces", scratch_text("rows", text.bytes), "--method", "adam", "--evaluations", "100"),
                   STATUS_OK, "a closer fit");
    buffer_free(&text);
}
