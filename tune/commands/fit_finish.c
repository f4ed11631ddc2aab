#include <inttypes.h>

#include "base/file.h"
#include "tune/commands/fit.h"
#include "tune/fit/calibration.h"
#include "tune/fit/report.h"

// Lower is better; a run without a figure is worst.
static double cost_of(const Fit *fit, const Run *run) {
    const double figure = measurement_figure(run_last(run));
    return isnan(figure) ? INFINITY : fit->objective->higher_is_better ? -figure : figure;
}

static const Run *find_winner(const Fit *fit) {
    const Run *winner = fit->runs;
    for (const Run *run = fit->runs; run < fit->runs + fit->run_count; run++)
        if (cost_of(fit, run) < cost_of(fit, winner)) winner = run;
    return winner;
}

static bool save_own_values(const Fit *fit, const double answer[], const char *path) {
    Buffer out = {0};
    for (int i = 0; i < fit->space.size; i++) {
        buffer_print(&out, "%s ", fit->space.slots[i].name);
        parameter_space_write_value(&out, &fit->space, i, answer[i]);
        buffer_print(&out, "\n");
    }
    const bool saved = file_replace(path, &out, fit->job->error);
    buffer_free(&out);
    return saved;
}

// The file must make the engine play as it did here, so it has the weights only if the classical evaluation was used.
static bool save_tunables(const Fit *fit, Tunables *tuned, const char *path) {
    const BoardGame *game = fit->job->game;
    if (!board_game_is_chess(game))
        return parameters_save(path, &(ParameterSet){game->evaluation->table, tunables_weights_of(tuned, game), 0}, 1,
                               fit->job->error);
    Tunables built_in = {0};
    bool has_weights = false;
    if (!tunables_load_weights(&built_in, NULL, &has_weights, fit->job->error)) return false;
    const bool search_differs = memcmp(&built_in.parameters, &tuned->parameters, sizeof(SearchParameters)) != 0;
    ParameterSet sets[2];
    int count = 0;
    if (!tuned->uses_net) sets[count++] = (ParameterSet){&WEIGHT_TABLE, &tuned->weights, 0};
    if (search_differs || parameter_space_has_search_parameters(&fit->space))
        sets[count++] = (ParameterSet){&SEARCH_PARAMETER_TABLE, &tuned->parameters, 0};
    return parameters_save(path, sets, count, fit->job->error);
}

static bool save_answer(const Fit *fit, const Run *winner, Tunables *tuned) {
    const char *path = arguments_text(fit->job->arguments, "out", "");
    if (fit->kind == OBJECTIVE_COMMAND) return save_own_values(fit, winner->optimiser.best, path);
    *tuned = parameter_space_apply(&fit->space, &fit->job->tunables, winner->optimiser.best);
    // Only a fit of all the weights takes on the scale of the data's scores.
    if (fit->kind == OBJECTIVE_POSITIONS && fit->space.size == 2 * TERM_COUNT && parameter_space_is_linear(&fit->space))
        calibrate_wdl_model(&tuned->weights.wdl_model, &fit->data.training);
    return save_tunables(fit, tuned, path);
}

// NAN stands for a figure that was not measured.
static void write_figure(Buffer *out, double figure) {
    if (isnan(figure))
        buffer_print(out, "unknown");
    else
        buffer_print(out, "%.*g", FIGURE_DIGITS, without_minus_zero(figure));
}

static void write_outcome(Buffer *out, const Fit *fit, const Run *run) {
    const MatchStats *stats = &fit->match_stats[run - fit->runs];
    buffer_print(out, "%s: ", run->name);
    if (fit->kind == OBJECTIVE_GAMES && match_stats_games(stats)) {
        match_write_result(out, &fit->match, stats);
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
    const MatchStats *stats = &fit->match_stats[run - fit->runs];
    json_string(json, "method", text_of(run->name));
    json_integer(json, "evaluations", run->optimiser.evaluations);
    json_fixed(json, "seconds", run->seconds, 3);
    json_real(json, "held_out_start", run_first(run)->held_out, FIGURE_DIGITS);
    json_real(json, "held_out_end", run_last(run)->held_out, FIGURE_DIGITS);
    if (match_stats_games(stats)) match_stats_write_json(json, stats);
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
    if (fit->job->wants_json) send_json(fit, winner);
}

static bool save_report(const Fit *fit, const Run *winner, const Tunables *tuned, const char *path) {
    Buffer verdict = {0};
    write_outcome(&verdict, fit, winner);
    const bool has_weights = fit->kind != OBJECTIVE_COMMAND && parameter_space_has_weights(&fit->space);
    const FitReport report = {buffer_text(&fit->subject).start,
                              buffer_text(&verdict).start,
                              fit->objective,
                              fit->runs,
                              winner,
                              fit->run_count,
                              has_weights ? &fit->job->tunables.weights : NULL,
                              &tuned->weights};
    const bool saved = report_save(&report, path, fit->job->error);
    buffer_free(&verdict);
    return saved;
}

bool fit_finish(const Fit *fit) {
    const Run *winner = find_winner(fit);
    const char *report_path = arguments_text(fit->job->arguments, "report", NULL);
    Tunables tuned;
    if (!save_answer(fit, winner, &tuned) || (report_path && !save_report(fit, winner, &tuned, report_path)))
        return false;
    show_outcomes(fit, winner);
    if (fit->kind == OBJECTIVE_POSITIONS && run_last(winner)->held_out > run_first(winner)->held_out)
        work_note(&fit->job->work_context,
                  "the held-out error rose: try more data, a larger --prior, or fewer weights with --only");
    return true;
}
