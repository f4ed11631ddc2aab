// Measures the transposition table's replacement policies, and the search without that table.
#include <inttypes.h>

#include "base/cli/progress.h"
#include "base/files/lines.h"
#include "engine/bench.h"
#include "engine/commands/commands.h"

enum { DEFAULT_DEPTH = 14, DEFAULT_KILOBYTES = 64, MIN_KILOBYTES = 32, LAST_ENDGAME_PHASE = 8, MAX_POSITIONS = 10000 };

static const char *const POLICY_NAMES[] = {"depth", "principal", "cutoff", "subtree", "always", "none", NULL};

typedef enum { MIDDLEGAMES, ENDGAMES, STAGE_COUNT } GameStage;
static const char *const STAGE_NAMES[STAGE_COUNT] = {"middlegames", "endgames"};

// Ratios are to the default policy, and are averaged by their logarithms, so that no one position decides.
typedef struct {
    int positions;
    uint64_t nodes;
    double seconds, log_ratios, squared_log_ratios, hashfull;
} PolicyTotals;

typedef struct {
    Call *call;
    Engine *engine;
    PolicyTrial trial;
    int position_count;
    Position positions[MAX_POSITIONS];
    PolicyTotals totals[STAGE_COUNT][POLICY_COUNT];
} PolicyBenchmark;

static bool add_position(void *context, Text fen, Error *error) {
    PolicyBenchmark *benchmark = context;
    if (benchmark->position_count == MAX_POSITIONS)
        return FAIL(error, "there are more than %d positions", MAX_POSITIONS);
    return !text_trim(fen).length ||
           fen_read(&fen, CASTLING_UNKNOWN, &benchmark->positions[benchmark->position_count++], error);
}

static bool read_positions(PolicyBenchmark *benchmark, const char *path, Error *error) {
    return lines_visit_file(path, add_position, benchmark, error) &&
           (benchmark->position_count || FAIL(error, "%s: it holds no position", path));
}

static bool is_wanted(const PolicyBenchmark *benchmark, Policy policy) {
    return policy == POLICY_DEPTH ||
           (int)policy == arguments_choice(&benchmark->call->arguments, "policy", (int)policy);
}

// The policies take turns on each position, so that a noisy machine slows them alike.
static void benchmark_position(PolicyBenchmark *benchmark, const Position *position) {
    const Game game = game_from(position);
    double default_nodes = 1;
    for (Policy policy = POLICY_DEPTH; policy < POLICY_COUNT; policy++) {
        if (!is_wanted(benchmark, policy)) continue;
        benchmark->trial.policy = policy;
        engine_clear(benchmark->engine);
        const double started = clock_seconds();
        const SearchRequest request =
            engine_request(benchmark->engine, &game, call_limits(benchmark->call, (Limits){.depth = DEFAULT_DEPTH}));
        const uint64_t nodes = searcher_run(benchmark->engine->searcher, &request).nodes;
        if (policy == POLICY_DEPTH) default_nodes = (double)nodes + 1;
        const double log_ratio = log(((double)nodes + 1) / default_nodes);
        PolicyTotals *totals =
            &benchmark->totals[game_phase(&position->board) > LAST_ENDGAME_PHASE ? MIDDLEGAMES : ENDGAMES][policy];
        totals->positions++;
        totals->nodes += nodes;
        totals->seconds += clock_seconds() - started;
        totals->log_ratios += log_ratio;
        totals->squared_log_ratios += log_ratio * log_ratio;
        totals->hashfull += searcher_hashfull(benchmark->engine->searcher);
    }
}

static void show_stage(const PolicyBenchmark *benchmark, GameStage stage) {
    FILE *out = benchmark->call->streams.out;
    const int count = benchmark->totals[stage][POLICY_DEPTH].positions;
    if (!count) return;
    fprintf(out, "%-4d %-11s %12s %8s %6s  %s\n", count, STAGE_NAMES[stage], "Nodes", "Seconds", "Full",
            "Nodes against depth's");
    for (Policy policy = POLICY_DEPTH; policy < POLICY_COUNT; policy++) {
        const PolicyTotals *totals = &benchmark->totals[stage][policy];
        if (!is_wanted(benchmark, policy)) continue;
        const double mean = totals->log_ratios / count,
                     variance = fmax(totals->squared_log_ratios / count - mean * mean, 0);
        fprintf(out, "     %-11s %12" PRIu64 " %8.2f %5.0f%%  %.2f +/- %.2f\n", POLICY_NAMES[policy], totals->nodes,
                totals->seconds, totals->hashfull / count / 10, exp(mean),
                exp(mean) * NORMAL_95 * sqrt(variance / max_int(count - 1, 1)));
    }
}

// These steps search deeper after a transposition table hit, which would make a worse policy look faster.
static void make_depths_comparable(SearchParameters *parameters) {
    parameters->use_singular = parameters->use_unknown_reduction = false;
    parameters->reduction_principal = parameters->reduction_noisy_table_move = 0;
}

static bool run_benchmark(PolicyBenchmark *benchmark) {
    Call *call = benchmark->call;
    const char *path = arguments_operand(&call->arguments, 0);
    for (int i = 0; !path && BENCH_POSITIONS[i]; i++)
        add_position(benchmark, text_of(BENCH_POSITIONS[i]), &call->error);
    const size_t bytes = (size_t)arguments_integer(&call->arguments, "kilobytes", DEFAULT_KILOBYTES) << 10;
    if ((path && !read_positions(benchmark, path, &call->error)) ||
        !searcher_set_threads(benchmark->engine->searcher, 1, &call->error) ||
        !searcher_set_tt_size(benchmark->engine->searcher, bytes, &call->error))
        return false;
    benchmark->trial.efforts = calloc(bytes / sizeof(Bucket) * TT_BUCKET_ENTRIES, sizeof *benchmark->trial.efforts);
    if (!benchmark->trial.efforts) return FAIL(&call->error, "out of memory");

    make_depths_comparable(&benchmark->engine->tunables.parameters);
    searcher_try_policy(benchmark->engine->searcher, &benchmark->trial);
    Progress progress = progress_start(call->streams.err);
    for (int i = 0; i < benchmark->position_count; i++) {
        benchmark_position(benchmark, &benchmark->positions[i]);
        progress_show(&progress, (i + 1.0) / benchmark->position_count, "%d of %d positions", i + 1,
                      benchmark->position_count);
    }
    progress_clear(&progress);
    searcher_try_policy(benchmark->engine->searcher, NULL);
    free(benchmark->trial.efforts);
    for (GameStage stage = MIDDLEGAMES; stage < STAGE_COUNT; stage++) show_stage(benchmark, stage);
    return true;
}

static const char *const USED_OPTIONS[] = {OPTIONS_OF_EVALUATION, "MultiPV", "SyzygyPath", "SyzygyProbeLimit", NULL};

static ExitStatus compare(Call *call, Engine *engine) {
    call_uses_options(call, engine, PURPOSE_ANALYSIS, USED_OPTIONS);
    PolicyBenchmark *benchmark = calloc(1, sizeof *benchmark);
    if (!benchmark) return status_of(FAIL(&call->error, "out of memory"));
    benchmark->call = call;
    benchmark->engine = engine;
    const bool compared = run_benchmark(benchmark);
    free(benchmark);
    return status_of(compared);
}

static ExitStatus run(Call *call) { return run_with_chess(call, compare); }

static const Flag FLAGS[] = {
    FLAG_ONE_OF("policy", POLICY_NAMES, "compare only this one with depth"),
    FLAG_COUNT("depth", 1, MAX_DEPTH, "search to this depth (default 14)"),
    FLAG_COUNT("kilobytes", MIN_KILOBYTES, 1 << 22, "the table's size (default 64)"),
    FLAG_OPTION,
    END_OF_FLAGS,
};

const Command POLICIES_COMMAND = {"policies", "[FILE]",  "compare the table's replacement policies", 0, 1,
                                  FLAGS,      .run = run};
