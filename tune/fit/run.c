#include "tune/fit/run.h"

#include <inttypes.h>

#include "base/cli/progress.h"
#include "base/clock.h"
#include "base/memory.h"
#include "base/printable.h"
#include "tune/fit/checkpoint.h"

static const double CHECKPOINT_INTERVAL = 30;
// The speed is judged after this share of the time. Noise takes as long to overcome as this many more dimensions.
static const double SPEED_KNOWN_AFTER = 0.02, DIMENSIONS_FOR_NOISE = 4;
enum { VALUES_SHOWN = 4, NAME_BYTES_SHOWN = 28 };

typedef struct {
    Run *run;
    const RunRequest *request;
    Objective *objective;
    const WorkContext *work_context;
    Buffer before_step; // The optimiser, in case the step is abandoned.
    bool has_judged_budget;
} Runner;

// A step that covers several shares of the budget stands for them all.
static void extend_path(Run *run, double share) {
    for (; run->path_length < MAX_PATH_POINTS && run->path_length <= share * (MAX_PATH_POINTS - 1); run->path_length++)
        memcpy(run->path + run_path_values(run), run->optimiser.best,
               (size_t)run->optimiser.problem->size * sizeof(double));
}

static bool save(const Runner *runner, Error *error) {
    return !runner->request->checkpoint_path || !cluster_is_root(&runner->work_context->cluster) ||
           tuning_checkpoint_save(runner->run, runner->request, runner->objective, error);
}

// Without a measure of its own, an objective shows the cost at which the optimiser stands.
static void add_curve_point(const Runner *runner, const double point[]) {
    Run *run = runner->run;
    Objective *objective = runner->objective;
    const double cost = run->optimiser.best_cost;
    Measurement measurement = {cost < WORST_COST ? cost : NAN, NAN};
    objective->deadline = 0;
    objective->abandoned = false;
    if (objective->measure) measurement = objective->measure(objective, point);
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
        optimiser_restore(&run->optimiser, &(BinaryReader){.rest = buffer_text(&runner->before_step)}, LAYOUT_CURRENT);

    run->interrupted = cluster_any(cluster, work_interrupted(runner->work_context));
    if (!objective->abandoned || !run->interrupted)
        run->seconds += cluster_broadcast(cluster, clock_seconds() - started);
}

// All of a few values, or else those that have moved most.
static void write_values(Buffer *out, const ParameterSpace *space, const double point[]) {
    for (int shown = 0, index = -1; shown < min_int(VALUES_SHOWN, space->size); shown++) {
        index = space->size <= VALUES_SHOWN ? shown : parameter_space_next_by_movement(space, point, index);
        const TunedParameter *slot = &space->slots[index];
        buffer_print(out, ", %.*s", NAME_BYTES_SHOWN, slot->name.text);
        buffer_print(out, "%s%s %.5g", slot->type == VALUE_COMBO ? "=" : "", slot->choice.text, point[index]);
    }
}

static void show_progress(const Runner *runner, Progress *progress, double share) {
    if (!progress_is_due(progress)) return;
    const Run *run = runner->run;
    const Objective *objective = runner->objective;
    Buffer line = {0};
    buffer_print(&line, "%s: %" PRId64 " evaluations", run->name, run->optimiser.evaluations);
    // One measurement is that of the start, which would never move.
    const double cost = run->optimiser.best_cost;
    const double shown = objective->measurements > 1   ? measurement_figure(run_last(run))
                         : cost >= WORST_COST          ? NAN
                         : objective->higher_is_better ? -cost
                                                       : cost;
    if (!isnan(shown)) buffer_print(&line, ", %s %.6g", objective->unit, shown);
    write_values(&line, objective->space, run->optimiser.best);
    if (line.size) printable_mask(line.bytes, '?');
    progress_show(progress, share, "%s", buffer_text(&line).start);
    buffer_free(&line);
}

// A budget of evaluations is judged at once, and one of time as soon as the speed is known.
static void judge_budget(Runner *runner, double share) {
    const RunRequest *request = runner->request;
    const Objective *objective = runner->objective;
    const Problem *problem = &objective->problem;
    const bool has_contrasts =
        (request->method == &SPSA_METHOD || request->method == &CMAES_METHOD) && problem->contrast;
    const double needed = ceil((has_contrasts ? objective->least_contrasts : objective->least_evaluations) *
                               (problem->size + (problem->is_noisy ? DIMENSIONS_FOR_NOISE : 0)));
    const bool knows_speed = share >= SPEED_KNOWN_AFTER;
    const double expected =
        knows_speed ? (double)runner->run->optimiser.evaluations / share : (double)request->evaluations;
    const bool is_small = expected < needed && (knows_speed || request->evaluations);
    if (runner->has_judged_budget || request->method == &ADAM_METHOD) return;
    runner->has_judged_budget = knows_speed || is_small;
    if (is_small)
        work_note(
            runner->work_context,
            "warning: the budget is too small to matter: it gives about %.0f evaluations, and %s needs %.0f or more "
            "here. Raise it, or tune fewer values",
            expected, runner->run->name, needed);
}

static bool optimise(Runner *runner, Error *error) {
    Run *run = runner->run;
    const Objective *objective = runner->objective;
    const double share_at_start = share_done(runner);
    double saved_at = run->seconds;
    Progress progress = progress_start(runner->work_context->log);
    bool saved = true;
    judge_budget(runner, share_at_start);
    extend_path(run, share_at_start);
    for (double share = share_at_start;
         share < 1 && saved && !run->optimiser.finished && !run->interrupted && !objective->failed;) {
        take_step(runner, share);
        share = share_done(runner);
        if (share < 1 && !run->interrupted && is_time_to_measure(runner, share))
            add_curve_point(runner, run->optimiser.best);
        extend_path(run, share);
        if (!run->interrupted) judge_budget(runner, share);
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
    Runner runner = {run, request, objective, .work_context = objective->work_context};
    if (!optimiser_init(&run->optimiser, request->method, &objective->problem, request->settings, error)) return false;
    run->path = calloc((size_t)MAX_PATH_POINTS * (size_t)objective->problem.size, sizeof *run->path);
    if (!run->path) return FAIL(error, "out of memory");
    parameter_space_start(objective->space, run->path); // As scratch space: an extended run begins elsewhere.
    const bool has_checkpoint =
        request->checkpoint_path && binary_file_has_name(request->checkpoint_path, &TUNING_FORMAT);
    if (cluster_broadcast(&runner.work_context->cluster, has_checkpoint) == 0)
        add_curve_point(&runner, run->path);
    else if (tuning_checkpoint_load(run, request, objective, error))
        work_note(runner.work_context, "going on from %s", request->checkpoint_path);
    else
        return false;

    const bool ran = optimise(&runner, error) && save(&runner, error);
    buffer_free(&runner.before_step);
    if (ran) add_curve_point(&runner, run->optimiser.best);
    if (ran && !run->interrupted && run->optimiser.evaluations == 0)
        work_note(runner.work_context, "%s did not finish a step: give it more --seconds, or a smaller --population",
                  run->name);
    return ran;
}

void run_free(Run *run) {
    optimiser_free(&run->optimiser);
    free(run->path);
}
