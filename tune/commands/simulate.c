#include <inttypes.h>

#include "tune/commands/commands.h"
#include "tune/objectives/gain.h"
#include "tune/simulation/simulated_engine.h"
#include "tune/simulation/trial.h"

enum { DEFAULT_RUNS = 10, MAX_RUNS = 1000, ELO_DECIMALS = 2 };

static const int OPTION_COUNTS[] = {10, MAX_SIMULATED_OPTIONS};
static const int64_t BUDGETS[] = {2000, 20000, 200000};
static const char *const TUNER_NAMES[TUNER_COUNT] = {"openbench", "spsa", "cmaes"};

typedef enum { FIGURE_START, FIGURE_GAIN, FIGURE_COUNT } Figure;

typedef struct {
    Trial trial;
    int runs;
    double results[MAX_RUNS][TUNER_COUNT][FIGURE_COUNT];
    atomic_bool failed;
} Row;

static void run_trial(void *context, int thread_index, size_t item, double figures[]) {
    (void)thread_index;
    Row *row = context;
    TrialResult result = {0};
    if (!trial_run(&row->trial, (Tuner)(item % TUNER_COUNT), item / TUNER_COUNT, &result, &(Error){0}))
        row->failed = true;
    figures[FIGURE_START] = result.start_elo;
    figures[FIGURE_GAIN] = result.gain;
}

static double mean_start_elo(const Row *row) {
    double sum = 0;
    for (int run = 0; run < row->runs; run++) sum += row->results[run][0][FIGURE_START];
    return sum / row->runs;
}

// Most of a gain's error is the difference between engines. A lead over OpenBench's rule on the same engines lacks it.
static Gain mean_gain(const Row *row, Tuner tuner, bool as_lead) {
    GainCluster gains[MAX_RUNS];
    for (int run = 0; run < row->runs; run++) {
        const double baseline = as_lead ? row->results[run][TUNER_OPENBENCH][FIGURE_GAIN] : 0;
        gains[run] = (GainCluster){row->results[run][tuner][FIGURE_GAIN] - baseline, 1};
    }
    return gain_of_clusters(gains, row->runs);
}

static void print_row(FILE *out, const Row *row) {
    fprintf(out, "%7d %6.1f %7" PRId64, row->trial.options, mean_start_elo(row), row->trial.games);
    for (Tuner tuner = 0; tuner < TUNER_COUNT; tuner++) {
        const Gain gain = mean_gain(row, tuner, false);
        fprintf(out, "  %+7.1f +/- %4.1f", gain.value, gain.error);
    }
    fprintf(out, "\n");
    fflush(out);
}

static void write_json_row(Json *json, const Row *row) {
    json_open_object(json, NULL);
    json_integer(json, "options", row->trial.options);
    json_fixed(json, "start", mean_start_elo(row), ELO_DECIMALS);
    json_integer(json, "games", row->trial.games);
    for (Tuner tuner = 0; tuner < TUNER_COUNT; tuner++) {
        const Gain gain = mean_gain(row, tuner, false), lead = mean_gain(row, tuner, true);
        json_open_object(json, TUNER_NAMES[tuner]);
        json_fixed(json, "gain", gain.value, ELO_DECIMALS);
        json_fixed(json, "gain_error", gain.error, ELO_DECIMALS);
        json_fixed(json, "lead", lead.value, ELO_DECIMALS);
        json_fixed(json, "lead_error", lead.error, ELO_DECIMALS);
        json_close_object(json);
    }
    json_close_object(json);
}

static bool add_row(Job *job, Trial trial, Json *json) {
    Row row = {trial, .runs = (int)arguments_integer(job->arguments, "runs", DEFAULT_RUNS)};
    const ParallelLoop loop = {(size_t)row.runs * TUNER_COUNT, FIGURE_COUNT, run_trial, &row, .may_be_abandoned = true};
    if (!work_parallel_for(&job->work_context, &loop, (double *)row.results)) return true;
    if (row.failed) return FAIL(job->error, "out of memory");
    print_row(job->out, &row);
    write_json_row(json, &row);
    return true;
}

static ExitStatus tabulate(Job *job) {
    const double spreads[] = {NEAR_SPREAD, FAR_SPREAD};
    const int64_t games = arguments_integer(job->arguments, "games", 0);
    fprintf(job->out, "%7s %6s %7s %17s %17s %17s\n", "Options", "Start", "Games", "OpenBench's rule", "spsa", "cmaes");
    Json json = json_begin();
    json_open_array(&json, "trials");
    bool ran = true;
    for (size_t size = 0; size < COUNT_OF(OPTION_COUNTS); size++)
        for (size_t start = 0; start < COUNT_OF(spreads); start++)
            for (size_t budget = 0; ran && budget < (games ? 1 : COUNT_OF(BUDGETS)); budget++)
                ran = add_row(job,
                              (Trial){OPTION_COUNTS[size], spreads[start], games ? games : BUDGETS[budget], job->seed},
                              &json);
    json_close_array(&json);
    if (ran && job->wants_json)
        json_send(&json, job->out);
    else
        json_discard(&json);
    return status_of(ran);
}

static ExitStatus run(Call *call) { return run_job(call, (JobKind){.work = tabulate}); }

static const Flag FLAGS[] = {
    FLAG_COUNT("games", 2, 1e7, "the budget of each tuning (default: 2000, 20000 and 200000)"),
    FLAG_COUNT("runs", 2, MAX_RUNS, "the engines to tune for each row (default 10)"),
    FLAG_JOB_THREADS,
    FLAG_JOB_SEED,
    FLAG_JSON,
    END_OF_FLAGS,
};

const Command SIMULATE_COMMAND = {"simulate", "",        "show the Elo that tuning gains on simulated engines", 0, 0,
                                  FLAGS,      .run = run};
