// The file that `fit` writes its result to, in each of its forms.
#include "base/files/file.h"
#include "eval/nnue/network_file.h"
#include "tune/commands/fit/fit.h"
#include "tune/data/calibration.h"
#include "tune/fit/term_weights.h"
#include "tune/objectives/user_traces.h"
#include "tune/parameters/comments.h"
#include "tune/parameters/parameter_file.h"
#include "tune/parameters/values_file.h"

// Below this scale, whole numbers are too coarse for weights.
static const double LEAST_SCALE_FOR_INTEGERS = 20;

static const char *path_of(const Fit *fit) { return arguments_text(fit->job->arguments, "out", ""); }

// Only the root process has claimed the file.
static bool has_earlier_result(const Fit *fit) {
    return cluster_is_root(&fit->job->work_context.cluster) && !file_is_stream(path_of(fit)) &&
           !file_is_empty(path_of(fit));
}

static const FileFormat *result_format(const Fit *fit) {
    return fit_tunes_net(fit)              ? &NNUE_FORMAT
           : fit_tunes_enroque(fit)        ? &WEIGHTS_FORMAT
           : fit->form == RESULT_AS_INPUT  ? &PARAMETERS_FORMAT
           : fit->form == RESULT_AS_C      ? &C_ARRAYS_FORMAT
           : fit->kind == OBJECTIVE_TRACES ? &TERM_WEIGHTS_FORMAT
                                           : &VALUES_FORMAT;
}

static bool check_weights_are_ours(const Fit *fit) {
    const Job *job = fit->job;
    if (arguments_has(job->arguments, "extend") || !has_earlier_result(fit)) return true;
    Buffer text = {0};
    const bool is_ours =
        comments_load_file(path_of(fit), &text, job->error) && comments_follow_all_weights(buffer_text(&text));
    buffer_free(&text);
    return is_ours || output_refuse(job->call, path_of(fit), "it has weights that were written by hand");
}

bool fit_claim_result(const Fit *fit) {
    return job_claim_checkpoint(fit->job, fit_unfinished_path(fit), result_format(fit)) &&
           job_claim_flag(fit->job, "out", result_format(fit)) &&
           (result_format(fit) != &WEIGHTS_FORMAT || check_weights_are_ours(fit));
}

static bool write_term_weights(Buffer *out, const Fit *fit, const double point[]) {
    double *weights = user_traces_weights(&fit->traces, &fit->space, point);
    bool written = weights || FAIL(fit->job->error, "out of memory");
    if (written && fit->form == RESULT_AS_C)
        written =
            term_weights_write_c(out, &fit->traces, weights, fit->scale >= LEAST_SCALE_FOR_INTEGERS, fit->job->error);
    else if (written)
        term_weights_write(out, &fit->traces, weights);
    free(weights);
    return written;
}

static bool write_user_values(Buffer *out, const Fit *fit, const double point[]) {
    if (fit->kind == OBJECTIVE_TRACES) return write_term_weights(out, fit, point);
    (fit->form == RESULT_AS_INPUT ? parameter_file_write : values_file_write)(out, &fit->space, point);
    return true;
}

static bool is_tuned(void *space, Text name, Text value, Error *error) {
    (void)value, (void)error;
    return parameter_space_find(space, name) >= 0;
}

bool fit_check_result_form(Fit *fit) {
    if (fit->form == RESULT_AS_INPUT && has_earlier_result(fit) &&
        !values_file_visit(path_of(fit), is_tuned, &fit->space, fit->job->error) &&
        !output_refuse(fit->job->call, path_of(fit), "it is no earlier result for these parameters"))
        return false;
    Buffer out = {0};
    const bool written = fit_tunes_enroque(fit) || write_user_values(&out, fit, fit->start);
    buffer_free(&out);
    return written;
}

// The file must make the engine play as it did here, so it has the weights only if the classical evaluation was used.
static bool write_tunables(Buffer *out, const Fit *fit, const double point[]) {
    Candidate candidate; // Without a net or commands, it needs no memory.
    parameter_space_apply(&fit->space, &fit->job->tunables, point, &candidate);
    Tunables tuned = candidate.tunables;
    const BoardGame *game = fit->job->game;
    if (!board_game_is_chess(game)) {
        parameters_write(out, &(ParameterSet){game->evaluation->table, .values = tunables_weights_of(&tuned, game)}, 1);
        return true;
    }
    // Only a fit of all the weights takes on the scale of the data's scores.
    if (fit->kind == OBJECTIVE_POSITIONS && fit->space.size == 2 * TERM_COUNT && parameter_space_is_linear(&fit->space))
        calibrate_wdl_model(&tuned.weights.wdl_model, &fit->data.training);
    Tunables built_in = {0};
    bool has_weights = false;
    if (!tunables_load_weights(&built_in, NULL, &has_weights, fit->job->error)) return false;
    // A file that holds only a style leaves the search to whichever release reads it.
    const ParameterTable style = search_parameters_of_style();
    const int before_style = style.parameters->first;
    const bool is_only_style =
        !parameter_space_has_search_parameters_before(&fit->space, before_style) &&
        memcmp(&built_in.parameters, &tuned.parameters, (size_t)before_style * sizeof(ParameterValue)) == 0;
    const bool search_differs = memcmp(&built_in.parameters, &tuned.parameters, sizeof(SearchParameters)) != 0;
    ParameterSet sets[2];
    int count = 0;
    if (!tuned.uses_net) sets[count++] = (ParameterSet){&WEIGHT_TABLE, .values = &tuned.weights};
    if (search_differs || parameter_space_has_search_parameters(&fit->space))
        sets[count++] = (ParameterSet){is_only_style ? &style : &SEARCH_PARAMETER_TABLE, .values = &tuned.parameters};
    parameters_write(out, sets, count);
    return true;
}

static bool write_net(Buffer *out, const Fit *fit, const double point[]) {
    Candidate tuned;
    const bool is_made = parameter_space_apply(&fit->space, &fit->job->tunables, point, &tuned);
    if (is_made) nnue_write(out, tuned.net);
    candidate_free(&tuned);
    return is_made || FAIL(fit->job->error, "out of memory");
}

bool fit_write_result(Buffer *out, const Fit *fit, const double point[]) {
    if (fit_tunes_net(fit)) return write_net(out, fit, point);
    Buffer result = {0}, earlier = {0};
    // What --force replaces may be anything.
    const bool is_rewritten = has_earlier_result(fit) && file_has_format(path_of(fit), result_format(fit));
    const bool written = (fit_tunes_enroque(fit) ? write_tunables : write_user_values)(&result, fit, point) &&
                         (!is_rewritten || comments_load_file(path_of(fit), &earlier, fit->job->error));
    comments_merge(out, buffer_text(&result), buffer_text(&earlier));
    out->failed |= result.failed;
    buffer_free(&result);
    buffer_free(&earlier);
    return written;
}

static bool load_tunables(const Fit *fit, double point[]) {
    Tunables earlier = fit->job->tunables;
    if (!tunables_load_weights(&earlier, path_of(fit), &(bool){false}, fit->job->error)) return false;
    parameter_space_point_of(&fit->space, &earlier, point);
    return true;
}

// Frozen weights stay those of --start.
static bool load_term_weights(Fit *fit, double point[]) {
    Error *error = fit->job->error;
    TraceFile earlier;
    bool loaded = trace_file_init(&earlier, error);
    for (int i = 0; loaded && i < fit->traces.term_count; i++) {
        const UserTerm *term = &fit->traces.terms[i];
        memcpy(trace_file_term(&earlier, text_of(term->name), error)->weights, term->weights, sizeof term->weights);
    }
    loaded = loaded && term_weights_read(&earlier, path_of(fit), error) &&
             (earlier.term_count == fit->traces.term_count ||
              FAIL(error, "%s: the traces have no term %s", path_of(fit), earlier.terms[fit->traces.term_count].name));
    for (int i = 0; loaded && i < fit->space.size; i++) {
        const int value = fit->space.slots[i].offset;
        point[i] = dimension_clamp(&fit->space.dimensions[i], earlier.terms[value / 2].weights[value % 2]);
    }
    trace_file_free(&earlier);
    return loaded;
}

bool fit_load_result(Fit *fit, double point[]) {
    if (!file_require_regular(path_of(fit), fit->job->error)) return false;
    if (fit_tunes_enroque(fit)) return load_tunables(fit, point);
    if (fit->kind == OBJECTIVE_TRACES) return load_term_weights(fit, point);
    return values_file_read(path_of(fit), &fit->space, point, fit->job->error);
}
