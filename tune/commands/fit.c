#include "tune/commands/commands.h"
#include "tune/fit/calibration.h"
#include "tune/fit/gradient.h"

enum { USUAL_EPOCHS = 30 };
static const double HELD_OUT_SHARE = 0.1, USUAL_LAMBDA = 0.75;
// The start counts for as much as this many positions that have the term, at the sigmoid's usual slope.
static const double PRIOR_POSITIONS = 40, USUAL_SLOPE = 0.2;

typedef struct {
    Dataset data;
    Traces training, held_out;
} Material;

static bool fit_weights(Job *job, Material *material) {
    Weights *weights = &job->knowledge.weights;
    const Tracing tracing = {weights, arguments_real(job->arguments, "lambda", USUAL_LAMBDA),
                             calibrate_scale(weights, &material->data.training)};
    if (!traces_build(&material->training, &material->data.training, tracing, job->error) ||
        !traces_build(&material->held_out, &material->data.held_out, tracing, job->error))
        return false;

    ParameterValue *stored = (ParameterValue *)weights;
    float values[LINEAR_VALUE_COUNT];
    for (int i = 0; i < LINEAR_VALUE_COUNT; i++) values[i] = stored[i];
    const double before = traces_error(&material->held_out, values);
    const GradientFit fit = {&material->training,
                             PRIOR_POSITIONS * pow(USUAL_SLOPE / tracing.scale, 2) / (double)material->training.count,
                             (int)arguments_integer(job->arguments, "epochs", USUAL_EPOCHS)};
    if (!gradient_fit(&fit, values, &job->workshop, job->error)) return false;
    for (int i = 0; i < LINEAR_VALUE_COUNT; i++) values[i] = stored[i] = (ParameterValue)lroundf(values[i]);
    calibrate_win_model(&weights->win_model, &material->data.training);

    const double after = traces_error(&material->held_out, values);
    if (!parameters_save(arguments_text(job->arguments, "out", ""), &(ParameterSet){&WEIGHT_TABLE, weights, 0}, 1,
                         job->error))
        return false;
    fprintf(job->out, "held-out error %.6f -> %.6f, at sigmoid scale %.0f\n", before, after, tracing.scale);
    if (job->wants_json) fprintf(job->out, "{\"held_out_start\": %.8f, \"held_out_end\": %.8f}\n", before, after);
    return true;
}

static ExitStatus fit(Job *job) {
    if (!text_is(text_of(arguments_text(job->arguments, "method", "")), "adam")) {
        error_set(job->error, "--method must be adam");
        return STATUS_USAGE;
    }
    const char *start = arguments_text(job->arguments, "start", NULL);
    const DataRequest request = job_data(job, HELD_OUT_SHARE);
    Material material = {0};
    bool has_weights = false;
    const bool fitted =
        job_check_out(job) && knowledge_load_weights(&job->knowledge, start, &has_weights, job->error) &&
        dataset_load(&material.data, &request, &job->workshop, job->error) && fit_weights(job, &material);
    dataset_free(&material.data);
    traces_free(&material.training);
    traces_free(&material.held_out);
    return status_of(fitted);
}

static ExitStatus run(Call *call) { return run_job(call, fit); }

static const Flag FLAGS[] = {
    {.name = "method", .kind = FLAG_TEXT, .placeholder = "M", .help = "adam", .required = true},
    FLAG_OUT("WEIGHTS", "the weights file to write"),
    FLAG_STRING("start", "FILE", "the weights to start from (default: the built-in ones)"),
    FLAG_NUMBER("lambda", 0, 1, "the share of the score in the target; the rest is the result (default 0.75)"),
    FLAG_COUNT("epochs", 1, 1e6, "passes over the data (default 30)"),
    FLAG_COUNT("positions", 1, 1e12, "use only about this many, from the start of the data"),
    FLAG_THREADS,
    FLAG_SEED,
    FLAG_JSON,
    END_OF_FLAGS,
};

const Command FIT_COMMAND = {"fit", "FILE...", "fit the classical evaluation's weights", 1, MOST_FILES, FLAGS, run};
