#include "tune/datagen/datagen.h"

#include <inttypes.h>

#include "tune/commands/start_flags.h"

static void send_json(FILE *out, const DatagenSummary *summary) {
    Json json = json_begin();
    json_unsigned(&json, "games", summary->games);
    json_unsigned(&json, "positions", summary->positions);
    json_unsigned(&json, "new_positions", summary->new_positions);
    json_fixed(&json, "seconds", summary->seconds, 3);
    json_send(&json, out);
}

static ExitStatus play(Job *job) {
    DatagenRequest request = {
        .path = arguments_text(job->arguments, "out", ""),
        .positions = (uint64_t)arguments_integer(job->arguments, "positions", 0),
        .seed = job->seed,
        .nodes = (uint32_t)arguments_integer(job->arguments, "nodes", DEFAULT_DATAGEN_NODES),
        .tunables = &job->tunables,
        .stride = (int)arguments_integer(job->arguments, "stride", 1),
    };
    DatagenSummary summary;
    const bool played = job_claim_output(job, (Output){request.path, &GAMES_FORMAT, OUTPUT_APPENDED, "out"}) &&
                        start_flags_read(job, STARTS_RANDOM, &request.starts) &&
                        datagen_run(&request, &job->work_context, &summary, job->error);
    openings_free(&request.starts.book);
    if (!played) return STATUS_FAILED;
    if (work_interrupted(&job->work_context))
        work_note(&job->work_context, "interrupted: the same command goes on from here");

    if (!cluster_is_root(&job->work_context.cluster)) return STATUS_OK;
    const double speed = summary.new_positions ? (double)summary.new_positions / summary.seconds : 0;
    fprintf(job->out, "%" PRIu64 " games, %" PRIu64 " positions (%" PRIu64 " new, at %.0f a second)\n", summary.games,
            summary.positions, summary.new_positions, speed);
    if (job->wants_json) send_json(job->out, &summary);
    return STATUS_OK;
}

static ExitStatus run(Call *call) { return run_job(call, (JobKind){.work = play, .supports_mpi = true}); }

static const Flag FLAGS[] = {
    FLAGS_FOR("The games"),
    FLAG_OUT("FILE", "the games file to create, or to add to"),
    {"positions", FLAG_INTEGER, "N", "stop once the file holds this many", 1, 1e11, .required = true},
    FLAG_COUNT("nodes", 1, 1e9, "soft limit on the nodes for each move (default 1500)"),
    FLAG_COUNT("stride", 1, 9, "plies between scored positions (default 1; more than 1 gives no results)"),
    FLAGS_OF_STARTS("random, or mixed with --openings"),
    FLAGS_FOR("General"),
    FLAG_FORCE,
    FLAG_OPTION,
    FLAG_JOB_THREADS,
    FLAG_JOB_SEED,
    FLAG_JSON,
    END_OF_FLAGS,
};

const Command SELFPLAY_COMMAND = {"selfplay",
                                  "",
                                  "play games against itself, to learn from",
                                  0,
                                  0,
                                  FLAGS,
                                  run,
                                  .example = "--out my.games --positions 100000 --nodes 400"};
