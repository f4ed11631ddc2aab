#include <inttypes.h>

#include "base/files/file.h"
#include "tune/commands/fit/fit.h"
#include "tune/fit/report.h"

// NAN stands for a figure that was not measured.
static void write_figure(Buffer *out, double figure) {
    if (isnan(figure))
        buffer_print(out, "unknown");
    else
        buffer_print(out, "%.*g", FIGURE_DIGITS, without_minus_zero(figure));
}

static void write_outcome(Buffer *out, const Fit *fit, const Run *run) {
    const MatchStats *stats = &fit->run_tests[run - fit->runs].match;
    buffer_print(out, "%s: ", run->name);
    if (fit->kind == OBJECTIVE_GAMES && match_stats_games(stats)) {
        match_write_result(out, &fit->match.request, stats);
    } else if (fit->kind != OBJECTIVE_GAMES) {
        const bool held_out = !isnan(run_first(run)->held_out) || isnan(run_first(run)->training);
        buffer_print(out, "%s%s ",
                     fit->kind == OBJECTIVE_COMMAND ? ""
                     : held_out                     ? "held-out "
                                                    : "training ",
                     fit->objective->unit);
        write_figure(out, held_out ? run_first(run)->held_out : run_first(run)->training);
        buffer_print(out, " -> ");
        write_figure(out, held_out ? run_last(run)->held_out : run_last(run)->training);
    } else {
        buffer_print(out, "not tested");
    }
    buffer_print(out, ", after %" PRId64 " evaluations in %.1f s", run->optimiser.evaluations, run->seconds);
}

static void write_json_run(Json *json, const Fit *fit, const Run *run) {
    json_string(json, "method", text_of(run->name));
    json_integer(json, "evaluations", run->optimiser.evaluations);
    json_fixed(json, "seconds", run->seconds, 3);
    json_real(json, "held_out_start", run_first(run)->held_out, FIGURE_DIGITS);
    json_real(json, "held_out_end", run_last(run)->held_out, FIGURE_DIGITS);
    fit_write_verdict_json(json, fit, run);
}

static void send_json(const Fit *fit, const Run *winner) {
    Json json = json_begin();
    write_json_run(&json, fit, winner);
    json_boolean(&json, "finished", !fit->interrupted);
    json_open_array(&json, "runs");
    for (int i = 0; i < fit->run_count; i++) {
        json_open_object(&json, NULL);
        write_json_run(&json, fit, &fit->runs[i]);
        json_close_object(&json);
    }
    json_close_array(&json);
    json_send(&json, fit->job->out);
}

static void show_outcomes(const Fit *fit, const Run *winner) {
    Buffer out = {0};
    for (const Run *run = fit->runs; run < fit->runs + fit->run_count; run++) {
        write_outcome(&out, fit, run);
        buffer_print(&out, "%s\n", run == winner && fit->run_count > 1 ? " (kept)" : "");
    }
    buffer_send(&out, fit->job->out);
    if (!fit->interrupted) {
        if (fit->kind != OBJECTIVE_GAMES)
            test_match_write_result(&out, &fit->match.request, &fit->run_tests[winner - fit->runs].match);
        fit_write_verdict(&out, fit, winner);
        buffer_print(&out, "\n");
        buffer_send(&out, fit->job->out);
    }
    if (fit->job->wants_json) send_json(fit, winner);
}

static bool save_report(const Fit *fit, const Run *winner, const char *path) {
    Buffer verdict = {0};
    write_outcome(&verdict, fit, winner);
    buffer_print(&verdict, "; ");
    fit_write_verdict(&verdict, fit, winner);
    const bool has_weights = parameter_space_has_weights(&fit->space);
    const Tunables *start = &fit->job->tunables;
    Candidate tuned = {0};
    if (has_weights) parameter_space_apply(&fit->space, start, winner->optimiser.best, &tuned);
    const FitReport report = {buffer_text(&fit->subject).start,
                              buffer_text(&verdict).start,
                              fit->objective,
                              fit->runs,
                              winner,
                              fit->run_count,
                              has_weights ? &start->weights : NULL,
                              &tuned.tunables.weights};
    const bool saved = report_save(&report, path, fit->job->error);
    buffer_free(&verdict);
    candidate_free(&tuned);
    return saved;
}

static bool have_same_contents(const char *first, const char *second) {
    const int64_t size = file_size(first);
    Buffer a = {0}, b = {0};
    const bool are_same = size > 0 && size == file_size(second) &&
                          file_read_all(first, (size_t)size, &a, &(Error){0}) &&
                          file_read_all(second, (size_t)size, &b, &(Error){0}) && a.size == b.size &&
                          memcmp(a.bytes, b.bytes, a.size) == 0;
    buffer_free(&a);
    buffer_free(&b);
    return are_same;
}

static bool holds_nothing(const char *path) { return file_is_stream(path) || file_is_empty(path); }

// An interrupted run always writes the unfinished file. So while --out is the same as that, it is no finished result.
static bool save_files(const Fit *fit, const Run *winner, const Buffer *result, const char *unfinished) {
    const Job *job = fit->job;
    const char *out = arguments_text(job->arguments, "out", ""),
               *report = arguments_text(job->arguments, "report", NULL);
    const bool is_finished = !fit->interrupted && winner->optimiser.evaluations > 0;
    const bool supersedes = is_finished || (unfinished && have_same_contents(out, unfinished));
    const bool writes_out = supersedes || holds_nothing(out);
    if (!writes_out && !fit->interrupted) return FAIL(job->error, "%s: nothing was tuned, so it is left as it is", out);
    if ((writes_out && !file_replace(out, result, job->error)) ||
        (fit->interrupted && unfinished && !file_replace(unfinished, result, job->error)) ||
        (report && (supersedes || holds_nothing(report)) && !save_report(fit, winner, report)))
        return false;
    if (fit->interrupted)
        work_note(&job->work_context, "interrupted: the best so far is saved in %s%s", writes_out ? out : unfinished,
                  unfinished ? ", and the same command goes on" : "");
    else if (unfinished)
        file_remove(unfinished);
    return true;
}

bool fit_keep_untested(const Fit *fit, const Run *run) {
    const Job *job = fit->job;
    const Error cause = *job->error;
    Buffer result = {0}, unfinished = fit_unfinished_path(fit);
    if (cluster_is_root(&job->work_context.cluster) && unfinished.size && run->optimiser.evaluations > 0 &&
        fit_write_result(&result, fit, run->optimiser.best) && file_replace(unfinished.bytes, &result, job->error))
        work_note(&job->work_context, "the result could not be tested, and is saved in %s", unfinished.bytes);
    buffer_free(&result);
    buffer_free(&unfinished);
    *job->error = cause;
    return false;
}

bool fit_finish(const Fit *fit) {
    const Run *winner = fit_winner(fit);
    Buffer result = {0}, unfinished = fit_unfinished_path(fit);
    const bool saved =
        fit_write_result(&result, fit, winner->optimiser.best) && save_files(fit, winner, &result, unfinished.bytes);
    buffer_free(&result);
    buffer_free(&unfinished);
    if (!saved) return false;
    show_outcomes(fit, winner);
    if (fit->kind == OBJECTIVE_POSITIONS && run_last(winner)->held_out > run_first(winner)->held_out)
        work_note(&fit->job->work_context,
                  "the held-out error rose: try more data, a larger --prior, or fewer weights with --only");
    return true;
}
