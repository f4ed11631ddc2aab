#include <inttypes.h>

#include "base/clock.h"
#include "tune/commands/commands.h"
#include "tune/queens/large.h"
#include "tune/queens/small.h"

// The other methods take far longer a run than hill climbing, so they get fewer.
enum { DEFAULT_SIZE = 8, DEFAULT_RUNS = 30000, FEWER_RUNS = 30, EVALUATIONS = 5000, SIDEWAYS = 100, MAX_TABLED = 12 };

typedef struct {
    const char *title;
    const Method *method;
    OptimiserSettings settings;
} Trial;

static const Trial TRIALS[] = {
    {"hill climbing", &HILL_METHOD, {.steepest = true}},
    {"  with 100 sideways moves", &HILL_METHOD, {.steepest = true, .sideways = SIDEWAYS}},
    {"  with restarts", &HILL_METHOD, {.steepest = true, .restarts = INT32_MAX}},
    {"  with both", &HILL_METHOD, {.steepest = true, .sideways = SIDEWAYS, .restarts = INT32_MAX}},
    {"tabu search", &TABU_METHOD, {0}},
    {"annealing", &ANNEAL_METHOD, {.cooling = COOLING_LINEAR}},
    {"local beam", &BEAM_METHOD, {0}},
    {"stochastic beam", &BEAM_METHOD, {.stochastic = true}},
    {"genetic, order encoding", &GENETIC_METHOD, {.encoding = GENES_ORDER}},
    {"  with roulette", &GENETIC_METHOD, {.encoding = GENES_ORDER, .selection = SELECTION_ROULETTE}},
};

static void show_mean(FILE *out, double steps, int runs) {
    if (runs)
        fprintf(out, " %13.1f", steps / runs);
    else
        fprintf(out, " %13s", "-");
}

static void write_json_trial(Json *json, const Trial *trial, const QueensStats *stats) {
    json_open_object(json, NULL);
    json_string(json, "method", text_trim(text_of(trial->title)));
    json_integer(json, "runs", stats->runs);
    json_integer(json, "solved", stats->solved);
    json_fixed(json, "steps", stats->steps_when_solved + stats->steps_when_stuck, 0);
    json_close_object(json);
}

static bool tabulate(Job *job, int size) {
    const int runs = (int)arguments_integer(job->arguments, "runs", DEFAULT_RUNS);
    fprintf(job->out, "%-26s %6s %7s %13s %13s\n", "Method", "Runs", "Solved", "Steps, solved", "Steps, stuck");
    Json json = json_begin();
    json_integer(&json, "size", size);
    json_open_array(&json, "trials");
    bool tried = true;
    for (const Trial *trial = TRIALS; trial < TRIALS + COUNT_OF(TRIALS) && !work_interrupted(&job->work_context);
         trial++) {
        const bool climbs = trial->method == &HILL_METHOD;
        OptimiserSettings settings = trial->settings;
        settings.seed = job->seed;
        QueensStats stats;
        tried = queens_try(size, trial->method, settings, climbs ? runs : max_int(runs / FEWER_RUNS, 1),
                           climbs ? 0 : EVALUATIONS, &stats, job->error);
        if (!tried) break;
        fprintf(job->out, "%-26s %6d %6.1f%%", trial->title, stats.runs, 100.0 * stats.solved / stats.runs);
        show_mean(job->out, stats.steps_when_solved, stats.solved);
        show_mean(job->out, stats.steps_when_stuck, stats.runs - stats.solved);
        fprintf(job->out, "\n");
        write_json_trial(&json, trial, &stats);
    }
    json_close_array(&json);
    if (tried && job->wants_json)
        json_send(&json, job->out);
    else
        json_discard(&json);
    return tried;
}

static void send_solution_json(FILE *out, int32_t size, double seconds) {
    Json json = json_begin();
    json_integer(&json, "size", size);
    json_boolean(&json, "verified", true);
    json_fixed(&json, "seconds", seconds, 3);
    json_send(&json, out);
}

static bool solve(Job *job, int32_t size) {
    const double started = clock_seconds();
    int32_t *rows = calloc((size_t)size, sizeof *rows);
    int64_t swaps = 0;
    const bool solved = (rows || FAIL(job->error, "out of memory")) &&
                        queens_solve(size, rows, job->seed, &swaps, job->error) &&
                        queens_verify(size, rows, job->error);
    free(rows);
    if (!solved) return false;
    const double seconds = clock_seconds() - started;
    fprintf(job->out, "%d queens placed and verified in %.2f s, with %" PRId64 " swaps after a greedy start\n", size,
            seconds, swaps);
    if (job->wants_json) send_solution_json(job->out, size, seconds);
    return true;
}

static ExitStatus play(Job *job) {
    const int size = (int)arguments_integer(job->arguments, "size", DEFAULT_SIZE);
    return status_of(size >= 4 && size <= MAX_TABLED ? tabulate(job, size) : solve(job, size));
}

static ExitStatus run(Call *call) { return run_job(call, (JobKind){play, .default_threads = 1}); }

static const Flag FLAGS[] = {
    FLAG_COUNT("size", 1, 1e8, "from 4 to 12, compare the methods; otherwise solve it once (default 8)"),
    FLAG_COUNT("runs", 1, 1e8, "random starts for hill climbing; the others get a thirtieth (default 30000)"),
    FLAG_JOB_SEED,
    FLAG_JSON,
    END_OF_FLAGS,
};

const Command QUEENS_COMMAND = {"queens", "", "run the optimisers on the n-queens puzzle", 0, 0, FLAGS, .run = run};
