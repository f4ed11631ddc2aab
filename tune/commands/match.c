#include "tune/play/match.h"

#include "tune/commands/commands.h"

static void show_result(const Job *job, const MatchRequest *request, const Tally *tally) {
    Buffer out = {0};
    buffer_print(&out, "%s against %s: ", job->files[0], job->files[1]);
    match_write_result(&out, request, tally);
    if (job->wants_json) {
        buffer_print(&out, "\n{");
        tally_write_json(&out, tally);
        buffer_print(&out, "}");
    }
    buffer_print(&out, "\n");
    buffer_send(&out, job->out);
}

static ExitStatus play(Job *job) {
    Knowledge second;
    Sprt sprt;
    MatchRequest request =
        job_match(job, (uint64_t)arguments_integer(job->arguments, "nodes", USUAL_MATCH_NODES), &sprt);
    request.first = &job->knowledge;
    request.second = &second;
    Tally tally;
    const bool played =
        knowledge_init(&second, job->error) && load_player(&job->knowledge, job->files[0], job->error) &&
        load_player(&second, job->files[1], job->error) && match_run(&request, &job->workshop, &tally, job->error);
    if (played && cluster_leads(&job->workshop.cluster)) show_result(job, &request, &tally);
    knowledge_free(&second);
    return status_of(played);
}

static ExitStatus run(Call *call) { return run_job(call, (JobKind){.work = play, .spreads = true}); }

static const Flag FLAGS[] = {
    FLAGS_OF_MATCH, FLAG_COUNT("nodes", 1, 1e12, "nodes for each move (default 5000)"),
    FLAG_THREADS,   FLAG_SEED,
    FLAG_JSON,      END_OF_FLAGS,
};

const Command MATCH_COMMAND = {
    "match", "A B", "play A against B: each a net or weights file, \"net\" or \"classical\"", 2, 2, FLAGS, run};
