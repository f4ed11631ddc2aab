// Measures the table's replacement policies, and the search without a table.
#include <inttypes.h>

#include "base/lines.h"
#include "base/progress.h"
#include "engine/bench.h"
#include "engine/commands/commands.h"

enum { DEFAULT_DEPTH = 14, DEFAULT_KILOBYTES = 64, MIN_KILOBYTES = 32, LAST_ENDGAME_PHASE = 8, MAX_POSITIONS = 10000 };

static const char *const POLICY_NAMES[] = {"depth", "principal", "cutoff", "subtree", "always", "none", NULL};

typedef enum { MIDDLEGAMES, ENDGAMES, STAGE_COUNT } Stage;
static const char *const STAGE_NAMES[STAGE_COUNT] = {"middlegames", "endgames"};

// Ratios are to the usual policy, and are averaged by their logarithms, so that no one position decides.
typedef struct {
    int positions;
    uint64_t nodes;
    double seconds, log_ratios, squared_log_ratios, permille_used;
} Tally;

typedef struct {
    Call *call;
    Engine *engine;
    PolicyTrial trial;
    int position_count;
    Position positions[MAX_POSITIONS];
    Tally tallies[STAGE_COUNT][POLICY_COUNT];
} Study;

static bool add_position(void *context, Text fen, Error *error) {
    Study *study = context;
    if (study->position_count == MAX_POSITIONS) return FAIL(error, "there are more than %d positions", MAX_POSITIONS);
    return !text_trim(fen).length || fen_read(&fen, VARIANT_UNKNOWN, &study->positions[study->position_count++], error);
}

static bool read_positions(Study *study, const char *path, Error *error) {
    return lines_visit_file(path, add_position, study, error) &&
           (study->position_count || FAIL(error, "%s: it holds no position", path));
}

static bool is_wanted(const Study *study, Policy policy) {
    return policy == POLICY_DEPTH || (int)policy == arguments_choice(&study->call->arguments, "policy", (int)policy);
}

// The policies take turns on each position, so that a noisy machine slows them alike.
static void study_position(Study *study, const Position *position) {
    Game game;
    game_start(&game, position);
    double default_nodes = 1;
    for (Policy policy = POLICY_DEPTH; policy < POLICY_COUNT; policy++) {
        if (!is_wanted(study, policy)) continue;
        study->trial.policy = policy;
        engine_clear(study->engine);
        const double started = clock_seconds();
        const SearchRequest request =
            engine_request(study->engine, &game, call_limits(study->call, (Limits){.depth = DEFAULT_DEPTH}));
        const uint64_t nodes = searcher_run(study->engine->searcher, &request).nodes;
        if (policy == POLICY_DEPTH) default_nodes = (double)nodes + 1;
        const double log_ratio = log(((double)nodes + 1) / default_nodes);
        Tally *tally =
            &study->tallies[game_phase(&position->board) > LAST_ENDGAME_PHASE ? MIDDLEGAMES : ENDGAMES][policy];
        tally->positions++;
        tally->nodes += nodes;
        tally->seconds += clock_seconds() - started;
        tally->log_ratios += log_ratio;
        tally->squared_log_ratios += log_ratio * log_ratio;
        tally->permille_used += searcher_hashfull(study->engine->searcher);
    }
}

static void show_stage(const Study *study, Stage stage) {
    FILE *out = study->call->streams.out;
    const int count = study->tallies[stage][POLICY_DEPTH].positions;
    if (!count) return;
    fprintf(out, "%-4d %-11s %12s %8s %6s  %s\n", count, STAGE_NAMES[stage], "Nodes", "Seconds", "Full",
            "Nodes against depth's");
    for (Policy policy = POLICY_DEPTH; policy < POLICY_COUNT; policy++) {
        const Tally *tally = &study->tallies[stage][policy];
        if (!is_wanted(study, policy)) continue;
        const double mean = tally->log_ratios / count,
                     variance = fmax(tally->squared_log_ratios / count - mean * mean, 0);
        fprintf(out, "     %-11s %12" PRIu64 " %8.2f %5.0f%%  %.2f +/- %.2f\n", POLICY_NAMES[policy], tally->nodes,
                tally->seconds, tally->permille_used / count / 10, exp(mean),
                exp(mean) * NORMAL_95 * sqrt(variance / max_int(count - 1, 1)));
    }
}

// These steps search deeper where the table knows the position, which would make a worse table look faster.
static void make_depths_comparable(SearchParameters *parameters) {
    parameters->use_singular = parameters->use_unknown_reduction = false;
    parameters->reduction_principal = parameters->reduction_noisy_table_move = 0;
}

static bool run_study(Study *study) {
    Call *call = study->call;
    const char *path = arguments_operand(&call->arguments, 0);
    for (int i = 0; !path && BENCH_POSITIONS[i]; i++) add_position(study, text_of(BENCH_POSITIONS[i]), &call->error);
    const size_t bytes = (size_t)arguments_integer(&call->arguments, "kilobytes", DEFAULT_KILOBYTES) << 10;
    if ((path && !read_positions(study, path, &call->error)) ||
        !searcher_set_threads(study->engine->searcher, 1, &call->error) ||
        !searcher_set_tt_size(study->engine->searcher, bytes, &call->error))
        return false;
    study->trial.efforts = calloc(bytes / sizeof(Bucket) * TT_BUCKET_ENTRIES, sizeof *study->trial.efforts);
    if (!study->trial.efforts) return FAIL(&call->error, "out of memory");

    make_depths_comparable(&study->engine->tunables.parameters);
    searcher_try_policy(study->engine->searcher, &study->trial);
    Progress progress = progress_start(call->streams.err);
    for (int i = 0; i < study->position_count; i++) {
        study_position(study, &study->positions[i]);
        progress_show(&progress, (i + 1.0) / study->position_count, "%d of %d positions", i + 1, study->position_count);
    }
    progress_clear(&progress);
    searcher_try_policy(study->engine->searcher, NULL);
    free(study->trial.efforts);
    for (Stage stage = MIDDLEGAMES; stage < STAGE_COUNT; stage++) show_stage(study, stage);
    return true;
}

static const char *const USED_OPTIONS[] = {OPTIONS_OF_EVALUATION, "MultiPV", "SyzygyPath", "SyzygyProbeLimit", NULL};

static ExitStatus compare(Call *call, Engine *engine) {
    call_uses_options(call, engine, PURPOSE_ANALYSIS, USED_OPTIONS);
    Study *study = calloc(1, sizeof *study);
    if (!study) return status_of(FAIL(&call->error, "out of memory"));
    study->call = call;
    study->engine = engine;
    const bool compared = run_study(study);
    free(study);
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

const Command POLICIES_COMMAND = {"policies", "[FILE]", "compare the table's replacement policies", 0, 1, FLAGS, run};
