#include "base/files/file.h"
#include "tests/support/tuning.h"

Test(fit, every_method_improves_on_bare_material_whatever_the_threads) {
    const char *games = SHALLOW_GAMES;
    const char *const methods[] = {"adam", "spsa", "hill", "tabu", "anneal", "beam", "genetic", "cultural", "cmaes"};
    for (size_t i = 0; i < COUNT_OF(methods); i++) {
        double ends[2];
        for (int run = 0; run < 2; run++) {
            const Outcome outcome = FIT(games, "--no-match", "--method", methods[i], "--start", "material", "--only",
                                        "material,passed_*,*_mobility", "--evaluations", i ? "4000" : "50", "--lambda",
                                        "1", "--threads", run ? "3" : "1", "--json");
            ends[run] = figure_after(outcome.out, "\"held_out_end\": ");
            cr_expect_lt(ends[run], figure_after(outcome.out, "\"held_out_start\": "), "%s", outcome.out);
        }
        cr_expect_eq(ends[0], ends[1], "%s", methods[i]);
    }
    expect_outcome(RUN(&ENROQUE_TUNE, "match", scratch_path("out"), "net", "--games", "2", "--nodes", "20"), STATUS_OK,
                   "2 games");
}

static double tempo_fitted_to_wins(const char *scale) {
    const char *rows = scratch_text("rows", START_FEN " [1.0]\n" START_FEN " [1.0]\n" START_FEN " [1.0]\n");
    const Outcome outcome =
        FIT(rows, "--no-match", "--method", "adam", "--start", "material", "--only", "tempo", "--scale", scale);
    cr_assert_eq(outcome.status, STATUS_OK, "%s", outcome.err);
    Tunables tuned = {0};
    cr_assert(tunables_load_weights(&tuned, scratch_path("out"), &(bool){false}, &(Error){0}));
    return tuned.weights.linear.tempo.middlegame;
}

Test(fit, labels_that_say_less_move_the_weights_less) {
    cr_expect_lt(tempo_fitted_to_wins("900"), tempo_fitted_to_wins("180"));
}

Test(fit, the_report_compares_methods_and_keeps_names_as_text) {
    const char *games = scratch_games("<b>&.games", "1000");
    const Outcome outcome = FIT(games, "--no-match", "--method", "all", "--only", "shaping", "--evaluations", "10",
                                "--report", scratch_path("r.html"));
    cr_expect_eq(count_occurrences(outcome.out, " evaluations in "), 8, "%s", outcome.err);
    expect_file_has("r.html", "&#60;b&#62;&#38;.games", true);
    expect_file_has("r.html", "<b>", false);
    expect_file_has("r.html", "<title>cultural</title>", true);
}

Test(fit, moves_come_from_a_suite_or_from_one_player) {
    const char *suite = scratch_text("s.epd", "4k3/p7/r7/5n2/8/3B4/P5PP/6K1 w - - bm Bxf5;\n");
    const Outcome outcome =
        FIT(suite, "--no-match", "--objective", "moves", "--method", "genetic", "--only", "material", "--nodes", "100",
            "--start", scratch_text("w", "enroque-weights 1\nmaterial 90 90 400 400 300 300 600 600 900 900\nend"),
            "--evaluations", "400");
    expect_outcome(outcome, STATUS_OK, "missed 1 -> 0,");

    const char *pgn =
        scratch_text("g.pgn", "[White \"Ann\"][Black \"Bob\"] e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 *");
    const Outcome own = FIT(pgn, "--no-match", "--objective", "moves", "--method", "tabu", "--player", "ann", "--nodes",
                            "20", "--evaluations", "2");
    expect_contains(own.err, "2 moves to find");
    expect_outcome(FIT(pgn, "--no-match", "--objective", "moves", "--method", "hill", "--player", "Cy"), STATUS_FAILED,
                   "\"Ann\", \"Bob\"");
}

Test(fit, games_end_with_a_match_and_a_file_that_keeps_the_net) {
    expect_outcome(FIT("--objective", "games", "--method", "spsa", "--only", "futility_*", "--population", "2",
                       "--evaluations", "2", "--nodes", "30", "--games", "4"),
                   STATUS_OK, " Elo over 4 games");
    expect_file_has("out", "futility_base", true);
    expect_file_has("out", "material  #", false);
}

#define COMMAND(...)                                                                                                   \
    FIT("--objective", "command", "--parameters", scratch_text("p", "Name,min,max\nx 0 40 3\ny;-1,0;1\n"), __VA_ARGS__)

Test(fit, a_users_command_is_maximised) {
    expect_outcome(COMMAND("--method", "hill", "--evaluations", "80", "--score-after", "Elo:", "--", "awk",
                           "BEGIN { print \"Elo: \" (9 - ({x} - 27) ^ 2 - ({y} - 0.5) ^ 2) \", nElo: 1\\nDone\" }"),
                   STATUS_OK, "score -567.25 -> 9,");
    expect_file_has("out", "x 27\ny 0.5\n", true);
}

Test(fit, a_run_that_fails_or_hangs_is_reported_and_scored_as_worst) {
    const Outcome outcome =
        COMMAND("--method", "hill", "--steepest", "--evaluations", "2", "--timeout", "1", "--", "sh", "-c",
                "case $0 in x=13) sleep 99;; x=8) echo 99; exit 3;; x=2) echo oops;; *) echo ${0#x=};; esac");
    expect_contains(outcome.err, "x=13 y=0: it was still running after 1 seconds");
    expect_contains(outcome.err, "x=8 y=0: it exited with status 3");
    expect_contains(outcome.err, "x=2 y=0: its output does not end with a number");
    expect_file_has("out", "x 5\n", true);
    expect_outcome(COMMAND("--method", "hill", "--evaluations", "3", "--", "false"), STATUS_FAILED,
                   "no run of the command");
    cr_expect_not(file_exists(scratch_path("out.hill.checkpoint")));
    expect_outcome(COMMAND("--method", "hill", "--", "no-such-program"), STATUS_FAILED,
                   "no-such-program cannot be started");
}

// The command notes each run in a file, and its twentieth sends the interruption.
static Outcome tune_by_counting(const char *out, const char *runs) {
    return RUN(&ENROQUE_TUNE, "fit", "--out", out, "--objective", "command", "--parameters",
               scratch_text("p", "x 0 999 3\n"), "--method", "genetic", "--population", "6", "--evaluations", "48",
               "--", "sh", "-c", "echo >> $0; [ $(wc -l < $0) -eq 20 ] && kill -INT $PPID; echo {x}", runs);
}

Test(fit, an_interrupted_run_saves_its_best_and_resumes_to_the_same_end) {
    const char *runs = scratch_path("runs");
    const Outcome first = tune_by_counting(scratch_path("broken"), runs);
    expect_contains(first.err, "interrupted");
    expect_file_has("broken", "x 3\n", false);
    const Outcome second = tune_by_counting(scratch_path("broken"), runs);
    expect_contains(second.err, "going on from");
    cr_expect_not(file_exists(scratch_path("broken.genetic.checkpoint")));

    tune_by_counting(scratch_path("unbroken"), runs);
    Buffer unbroken = contents_of(scratch_path("unbroken"));
    expect_file_has("broken", unbroken.bytes, true);
    buffer_free(&unbroken);
}

Test(fit, wrong_requests_are_named) {
    expect_outcome(FIT("x", "--method", "magic"), STATUS_USAGE, "--method takes adam, spsa, ");
    expect_outcome(FIT("x", "--method", "hill", "--start", scratch_text("out", "enroque-weights 1 end")), STATUS_FAILED,
                   "must be different files");
    scratch_text("out", "");
    expect_outcome(FIT("--method", "hill"), STATUS_USAGE, "missing FILE");
    expect_outcome(FIT("x", "--method", "hill", "--only", "tempi"), STATUS_USAGE, "is named \"tempi\"");
    expect_outcome(FIT("x", "--method", "hill", "--only", "search"), STATUS_USAGE, "need --objective moves or games");
    expect_outcome(FIT("--method", "adam", "--objective", "games"), STATUS_USAGE, "adam needs a gradient");
    expect_outcome(
        FIT("--method", "hill", "--objective", "command", "--parameters", scratch_text("p", "\nx 5 1"), "true"),
        STATUS_FAILED, "p, line 2: x needs a least value, then a greater one");
}

static Outcome tune_own(const char *parameters, const char *script) {
    return FIT("--objective", "command", "--parameters", scratch_text("p", parameters), "--method", "hill",
               "--minimise", "--evaluations", "20", "--", "sh", "-c", script);
}

Test(fit, a_users_parameters_mean_what_they_seem_to) {
    tune_own("name 1, 10, 5\n", "echo {name}");
    expect_file_has("out", "name 1\n", true);
    tune_own("x 1000000.5 1000001.5\n", "echo {x}");
    expect_file_has("out", "x 1000000.5\n", true);
    tune_own("x 1 10 5\n", "[ {x} -gt 5 ] && echo inf || echo 500{x}");
    expect_file_has("out", "x 1\n", true);
    expect_outcome(tune_own("x 0 1 0 100\n", "echo {x}"), STATUS_FAILED, "no wider than its range");
    expect_outcome(tune_own("a 0 9\nbeta 0 9\n", "echo {a} {bta}"), STATUS_FAILED, "has {a}, but no {beta}");
}

Test(fit, the_output_may_not_replace_an_options_file) {
    char option[256];
    snprintf(option, sizeof option, "EvalFile=%s", scratch_copy(SAMPLES "/net.v1", "out"));
    expect_outcome(FIT("--objective", "games", "--method", "spsa", "--option", option), STATUS_FAILED,
                   "would replace an input");
}

Test(fit, a_style_is_tuned_on_top_of_the_net) {
    expect_outcome(FIT("--objective", "games", "--method", "cmaes", "--only", "style", "--evaluations", "1", "--pairs",
                       "1", "--population", "4", "--nodes", "30", "--games", "2"),
                   STATUS_OK, " Elo over 2 games");
    expect_file_has("out", "style_attack", true);
    expect_file_has("out", "futility_base", false);
    expect_file_has("out", "material  #", false);
}
