#include "tune/fit/run.h"

#include <inttypes.h>

#include "base/clock.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/progress.h"

const BinaryFormat TUNING_FORMAT = {"enroque-tuning", 1, "tuning checkpoint"};
static const size_t FILE_SIZE_LIMIT = 256 * MEBIBYTE;
static const double CHECKPOINT_INTERVAL = 30;

typedef struct {
    Run *run;
    const RunRequest *request;
    Objective *objective;
    const WorkContext *work_context;
    Buffer before_step; // The optimiser, in case the step is abandoned.
} Runner;

static uint64_t fingerprint_of(const Runner *runner) {
    const RunRequest *request = runner->request;
    const OptimiserSettings *settings = &request->settings;
    char text[256];
    const int length =
        snprintf(text, sizeof text, "%s %" PRIu64 " %d %d %d %" PRId64 " %d %d %d %d %a %" PRId64,
                 request->method->name, settings->seed, settings->population, settings->steepest, settings->sideways,
                 settings->restarts, (int)settings->cooling, settings->stochastic, (int)settings->encoding,
                 (int)settings->selection, request->seconds, request->evaluations);
    return hash_bytes(text, (size_t)length) + request->fingerprint + runner->objective->fingerprint +
           parameter_space_fingerprint(runner->objective->space);
}

static bool save(const Runner *runner, Error *error) {
    if (!runner->request->checkpoint_path || !cluster_is_root(&runner->work_context->cluster)) return true;
    const Run *run = runner->run;
    Buffer body = {0};
    binary_put(&body, fingerprint_of(runner), 8);
    binary_put_double(&body, run->seconds);
    binary_put(&body, (uint64_t)run->curve_length, 1);
    for (const CurvePoint *point = run->curve; point < run->curve + run->curve_length; point++) {
        binary_put_double(&body, point->seconds);
        binary_put(&body, (uint64_t)point->evaluations, 8);
        binary_put_double(&body, point->measurement.training);
        binary_put_double(&body, point->measurement.held_out);
    }
    optimiser_save(&run->optimiser, &body);
    const bool saved = binary_save_checksummed(runner->request->checkpoint_path, &TUNING_FORMAT, &body, error);
    buffer_free(&body);
    return saved;
}

static bool decode(const Runner *runner, BinaryReader *body, Error *error) {
    Run *run = runner->run;
    if (binary_take(body, 8) != fingerprint_of(runner))
        return FAIL(error,
                    "it belongs to a run with other data or settings: repeat those, or delete it to start afresh");
    run->seconds = binary_take_double(body);
    run->curve_length = clamp_int((int)binary_take(body, 1), 1, MAX_CURVE_POINTS);
    for (CurvePoint *point = run->curve; point < run->curve + run->curve_length; point++) {
        point->seconds = binary_take_double(body);
        point->evaluations = (int64_t)binary_take(body, 8);
        point->measurement.training = binary_take_double(body);
        point->measurement.held_out = binary_take_double(body);
    }
    return (run->seconds >= 0 && optimiser_restore(&run->optimiser, body) && binary_is_spent(body)) ||
           FAIL(error, "it does not fit this run");
}

static bool load(const Runner *runner, Error *error) {
    const char *path = runner->request->checkpoint_path;
    Buffer contents = {0};
    BinaryReader body;
    const bool loaded = binary_load_checksummed(path, &TUNING_FORMAT, FILE_SIZE_LIMIT, &contents, &body, error) &&
                        (decode(runner, &body, error) || FAIL_IN(error, "%s", path));
    buffer_free(&contents);
    if (loaded) work_note(runner->work_context, "going on from %s", path);
    return loaded;
}

// Without a measure of its own, an objective shows the cost at which the optimiser stands.
static void add_curve_point(const Runner *runner) {
    Run *run = runner->run;
    Objective *objective = runner->objective;
    const double cost = run->optimiser.best_cost;
    Measurement measurement = {cost < WORST_COST ? cost : NAN, NAN};
    objective->deadline = 0;
    objective->abandoned = false;
    if (objective->measure) measurement = objective->measure(objective, run->optimiser.best);
    if (objective->abandoned) measurement = (Measurement){NAN, NAN};
    run->curve[run->curve_length++] = (CurvePoint){run->seconds, run->optimiser.evaluations, measurement};
}

static double share_done(const Runner *runner) {
    const RunRequest *request = runner->request;
    return fmax(request->seconds > 0 ? runner->run->seconds / request->seconds : 0,
                request->evaluations ? (double)runner->run->optimiser.evaluations / (double)request->evaluations : 0);
}

// Most of the change comes early, so the points crowd toward the start.
static bool is_time_to_measure(const Runner *runner, double share) {
    const int wanted = runner->objective->measure ? runner->objective->measurements : MAX_CURVE_POINTS / 2;
    return runner->run->curve_length < wanted && share >= pow((double)runner->run->curve_length / wanted, 2);
}

static void take_step(Runner *runner, double share) {
    Run *run = runner->run;
    Objective *objective = runner->objective;
    const Cluster *cluster = &runner->work_context->cluster;
    const double started = clock_seconds();
    objective->abandoned = false;
    if (objective->is_slow) {
        objective->deadline = runner->request->seconds > 0 ? started + runner->request->seconds - run->seconds : 0;
        buffer_clear(&runner->before_step);
        optimiser_save(&run->optimiser, &runner->before_step);
    }
    optimiser_step(&run->optimiser, share);
    if (objective->abandoned)
        optimiser_restore(&run->optimiser, &(BinaryReader){.rest = buffer_text(&runner->before_step)});

    run->interrupted = cluster_any(cluster, work_interrupted(runner->work_context));
    if (!objective->abandoned || !run->interrupted)
        run->seconds += cluster_broadcast(cluster, clock_seconds() - started);
}

static void show_progress(const Runner *runner, Progress *progress, double share) {
    const Run *run = runner->run;
    const double shown = measurement_figure(run_last(run));
    if (isnan(shown))
        progress_show(progress, share, "%s: %" PRId64 " evaluations", run->name, run->optimiser.evaluations);
    else
        progress_show(progress, share, "%s: %" PRId64 " evaluations, %s %.6g", run->name, run->optimiser.evaluations,
                      runner->objective->unit, shown);
}

static bool optimise(Runner *runner, Error *error) {
    Run *run = runner->run;
    const Objective *objective = runner->objective;
    const double share_at_start = share_done(runner);
    double saved_at = run->seconds;
    Progress progress = progress_start(runner->work_context->log);
    bool saved = true;
    for (double share = share_at_start;
         share < 1 && saved && !run->optimiser.finished && !run->interrupted && !objective->failed;) {
        take_step(runner, share);
        share = share_done(runner);
        if (share < 1 && !run->interrupted && is_time_to_measure(runner, share)) add_curve_point(runner);
        show_progress(runner, &progress, (share - share_at_start) / (1 - share_at_start));
        if (run->seconds < saved_at + CHECKPOINT_INTERVAL) continue;
        saved_at = run->seconds;
        saved = save(runner, error);
    }
    progress_clear(&progress);
    return saved && (!objective->failed || FAIL(error, "%s", objective->error.message));
}

bool run_fit(Run *run, const RunRequest *request, Objective *objective, Error *error) {
    *run = (Run){.name = request->method->name};
    Runner runner = {run, request, objective, objective->work_context, {0}};
    if (!optimiser_init(&run->optimiser, request->method, &objective->problem, request->settings, error)) return false;
    const bool has_checkpoint =
        request->checkpoint_path && binary_file_has_name(request->checkpoint_path, &TUNING_FORMAT);
    if (cluster_broadcast(&runner.work_context->cluster, has_checkpoint) == 0)
        add_curve_point(&runner);
    else if (!load(&runner, error))
        return false;

    const bool ran = optimise(&runner, error) && save(&runner, error);
    buffer_free(&runner.before_step);
    if (ran) add_curve_point(&runner);
    if (ran && !run->interrupted && run->optimiser.evaluations == 0)
        work_note(runner.work_context, "%s did not finish a step: give it more --seconds, or a smaller --population",
                  run->name);
    return ran;
}

void run_free(Run *run) { optimiser_free(&run->optimiser); }
