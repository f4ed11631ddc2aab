#include "tune/commands/commands.h"

#include "base/files/file.h"
#include "base/interrupt.h"
#include "boards/chess/init.h"

static const Command *const COMMANDS[] = {&SELFPLAY_COMMAND, &DATA_STATS_COMMAND, &DATA_CONVERT_COMMAND, &FIT_COMMAND,
                                          &TRAIN_COMMAND,    &CALIBRATE_COMMAND,  &PATTERNS_COMMAND,     &MATCH_COMMAND,
                                          &IMPROVE_COMMAND,  &SIMULATE_COMMAND,   &QUEENS_COMMAND,       NULL};

const Program ENROQUE_TUNE = {"enroque-tune", "Makes data for Enroque, and tunes and trains it.", COMMANDS};

static bool set_option(Tunables *tunables, const char *setting, Error *error) {
    Text value = text_of(setting);
    const Text name = text_next_field(&value, '=');
    const char *path = value.length ? value.start : NULL;
    bool has_weights = false;
    if (text_is(name, "Evaluation"))
        return tunables_choose_evaluation(tunables, value, error) || FAIL_IN(error, "Evaluation");
    if (text_is(name, "EvalFile")) return tunables_load_net(tunables, path, error);
    if (text_is(name, "WeightsFile")) return tunables_load_weights(tunables, path, &has_weights, error);
    return FAIL(error, "the options here are Evaluation, EvalFile and WeightsFile, not \"%.*s\"", TEXT_QUOTED(name));
}

static bool open_work_context(Job *job, JobKind kind) {
    WorkContext *work = &job->work_context;
    if (kind.supports_mpi && !cluster_join(&work->cluster, job->error)) return false;
    if (cluster_is_root(&work->cluster)) {
        work->log = job->call->streams.err;
        work->warnings = job->call->warnings;
    }
    work->interrupted = interrupt_watch();
    const int threads = (int)arguments_integer(job->arguments, "threads",
                                               kind.default_threads ? kind.default_threads : thread_core_count());
    return (work->pool = pool_create(threads, job->error));
}

static bool prepare(Job *job, JobKind kind) {
    chess_init();
    for (const char *file; (file = arguments_operand(job->arguments, job->file_count));)
        job->files[job->file_count++] = file;
    job->game = board_game_named(text_of(arguments_text(job->arguments, "game", CHESS_GAME->rules->name)), job->error);
    if (!job->game || !tunables_init(&job->tunables, job->error)) return false;
    const char *setting = NULL;
    for (int i = 0; !kind.runs_engine && (setting = arguments_nth(job->arguments, "option", i)); i++)
        if (!set_option(&job->tunables, setting, job->error)) return false;
    return true;
}

ExitStatus run_job(Call *call, JobKind kind) {
    Job job = {
        .call = call,
        .arguments = &call->arguments,
        .error = &call->error,
        .out = call->streams.out,
        .seed = (uint64_t)arguments_integer(&call->arguments, "seed", 1),
        .wants_json = arguments_has(&call->arguments, "json"),
    };
    if (!label_flags_read(job.arguments, &job.labels, job.error)) return STATUS_USAGE;
    const ExitStatus status = open_work_context(&job, kind) && prepare(&job, kind) ? kind.work(&job) : STATUS_FAILED;
    // Leaving after a failure ends this process too, before its caller could give the cause.
    if (status != STATUS_OK && job.work_context.cluster.others) warn(call->warnings, &call->error);
    cluster_leave(&job.work_context.cluster, status != STATUS_OK);
    pool_destroy(job.work_context.pool);
    tunables_free(&job.tunables);
    return status;
}

bool load_player(Tunables *tunables, const char *player, Error *error) {
    bool has_weights = false;
    if (text_is(text_of(player), "default") || tunables_choose_evaluation(tunables, text_of(player), error))
        return true;
    if (binary_file_has_name(player, &NNUE_FORMAT) || binary_file_has_name(player, &PATTERNS_FORMAT))
        return tunables_load_eval_file(tunables, player, error);
    return tunables_load_weights(tunables, player, &has_weights, error);
}

DataRequest job_data(const Job *job, double held_out_share) {
    return (DataRequest){.paths = job->files,
                         .path_count = job->file_count,
                         .held_out_share = held_out_share,
                         .max_positions = (size_t)arguments_integer(job->arguments, "positions", 0),
                         .seed = job->seed,
                         .labels = job->labels};
}

bool job_claim_output(Job *job, Output output) {
    if (!output.path || !cluster_is_root(&job->work_context.cluster)) return true;
    if (file_is_standard_output(output.path)) job->out = job->call->streams.err;
    return output_claim(job->call, output);
}

bool job_claim_flag(Job *job, const char *flag, const FileFormat *format) {
    return job_claim_output(job, (Output){arguments_text(job->arguments, flag, NULL), format, OUTPUT_REPLACED, flag});
}

bool job_claim_checkpoint(Job *job, Buffer path, const FileFormat *format) {
    const bool claimed = path.failed ? FAIL(job->error, "out of memory")
                                     : job_claim_output(job, (Output){path.bytes, format, OUTPUT_CHECKPOINT, NULL});
    buffer_free(&path);
    return claimed;
}
