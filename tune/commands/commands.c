#include "tune/commands/commands.h"

#include "base/file.h"
#include "base/interrupt.h"
#include "boards/chess/init.h"

static const Command *const COMMANDS[] = {&SELFPLAY_COMMAND, &DATA_STATS_COMMAND, &DATA_CONVERT_COMMAND, &FIT_COMMAND,
                                          &TRAIN_COMMAND,    &MATCH_COMMAND,      &IMPROVE_COMMAND,      NULL};

const Program ENROQUE_TUNE = {"enroque-tune", "Makes data for Enroque, and tunes and trains it.", COMMANDS};

static bool set_option(Knowledge *knowledge, const char *setting, Error *error) {
    Text value = text_of(setting);
    const Text name = text_next_field(&value, '=');
    const char *path = value.length ? value.start : NULL;
    bool has_weights = false;
    if (text_is(name, "Evaluation"))
        return knowledge_choose_evaluation(knowledge, value, error) || FAIL_IN(error, "Evaluation");
    if (text_is(name, "EvalFile")) return knowledge_load_net(knowledge, path, error);
    if (text_is(name, "WeightsFile")) return knowledge_load_weights(knowledge, path, &has_weights, error);
    return FAIL(error, "the options here are Evaluation, EvalFile and WeightsFile, not \"%.*s\"", TEXT_QUOTED(name));
}

static bool prepare(Job *job) {
    chess_init();
    for (const char *file; (file = arguments_operand(job->arguments, job->file_count));)
        job->files[job->file_count++] = file;
    if (!knowledge_init(&job->knowledge, job->error)) return false;
    const char *setting = NULL;
    for (int i = 0; (setting = arguments_nth(job->arguments, "option", i)); i++)
        if (!set_option(&job->knowledge, setting, job->error)) return false;

    job->workshop = (Workshop){
        .pool = pool_create((int)arguments_integer(job->arguments, "threads", thread_core_count()), job->error),
        .log = job->call->streams.err,
        .warnings = job->call->warnings,
        .interrupted = interrupt_watch(),
    };
    return job->workshop.pool != NULL;
}

ExitStatus run_job(Call *call, ExitStatus (*work)(Job *job)) {
    Job job = {
        .call = call,
        .arguments = &call->arguments,
        .error = &call->error,
        .out = call->streams.out,
        .seed = (uint64_t)arguments_integer(&call->arguments, "seed", 1),
        .wants_json = arguments_has(&call->arguments, "json"),
    };
    const ExitStatus status = prepare(&job) ? work(&job) : STATUS_FAILED;
    pool_destroy(job.workshop.pool);
    knowledge_free(&job.knowledge);
    return status;
}

bool load_player(Knowledge *knowledge, const char *player, Error *error) {
    bool has_weights = false;
    if (knowledge_choose_evaluation(knowledge, text_of(player), error)) return true;
    if (binary_file_has_name(player, &NET_FORMAT)) return knowledge_load_net(knowledge, player, error);
    return knowledge_load_weights(knowledge, player, &has_weights, error);
}

DataRequest job_data(const Job *job, double held_out_share) {
    return (DataRequest){job->files, job->file_count, held_out_share,
                         (size_t)arguments_integer(job->arguments, "positions", 0), job->seed};
}

bool job_check_out(const Job *job) {
    const char *out = arguments_text(job->arguments, "out", "");
    for (int i = 0; i < job->file_count; i++)
        if (file_is_same(out, job->files[i])) return FAIL(job->error, "%s: --out would replace an input", out);
    return file_check_replaceable(out, job->error);
}
