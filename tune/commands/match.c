#include "tune/match/match.h"

#include "search/search_result.h"
#include "tune/commands/commands.h"

static void send_json(FILE *out, const MatchStats *stats) {
    Json json = json_begin();
    match_stats_write_json(&json, stats);
    json_send(&json, out);
}

static void show_result(const Job *job, const MatchRequest *request, const MatchStats *stats) {
    Buffer out = {0};
    buffer_print(&out, "%s against %s: ", job->files[0], job->files[1]);
    match_write_result(&out, request, stats);
    buffer_print(&out, "\n");
    buffer_send(&out, job->out);
    if (job->wants_json) send_json(job->out, stats);
}

static bool read_player(const char *player, Tunables *tunables, PlayerSettings *settings, Error *error) {
    Text value = text_of(player);
    const Text name = text_next_field(&value, '=');
    int64_t depth = 0;
    settings->plays_at_random = text_is(text_of(player), "random");
    if (text_is(name, "search") && value.length)
        return search_algorithm_named(value, &settings->algorithm, error) || FAIL_IN(error, "search");
    if (!text_is(name, "depth") || !value.length)
        return settings->plays_at_random || load_player(tunables, player, error);
    if (!text_to_integer(value, &depth) || depth < 1 || depth > MAX_DEPTH)
        return FAIL(error, "depth takes a whole number from 1 to %d, not \"%.*s\"", MAX_DEPTH, TEXT_QUOTED(value));
    settings->depth = (int)depth;
    return true;
}

static ExitStatus play(Job *job) {
    Tunables second;
    Sprt sprt;
    MatchRequest request =
        job_match(job, (uint64_t)arguments_integer(job->arguments, "nodes", DEFAULT_MATCH_NODES), &sprt);
    request.first = &job->tunables;
    request.second = &second;
    MatchStats stats;
    const bool played = tunables_init(&second, job->error) &&
                        read_player(job->files[0], &job->tunables, &request.settings.players[0], job->error) &&
                        read_player(job->files[1], &second, &request.settings.players[1], job->error) &&
                        match_run(&request, &job->work_context, &stats, job->error);
    tunables_free(&second);
    if (!played) return STATUS_FAILED;
    if (!cluster_is_root(&job->work_context.cluster)) return STATUS_OK;
    if (!match_stats_games(&stats)) return status_of(FAIL(job->error, "interrupted before a pair of games had ended"));
    if (work_interrupted(&job->work_context)) work_note(&job->work_context, "interrupted: these are the games so far");
    show_result(job, &request, &stats);
    return STATUS_OK;
}

static ExitStatus run(Call *call) { return run_job(call, (JobKind){.work = play, .supports_mpi = true}); }

static const Flag FLAGS[] = {
    FLAG_GAME,        FLAGS_OF_MATCH, FLAG_COUNT("nodes", 1, 1e12, "nodes for each move (default 5000)"),
    FLAG_JOB_THREADS, FLAG_JOB_SEED,  FLAG_JSON,
    END_OF_FLAGS,
};

const Command MATCH_COMMAND = {
    "match",
    "A B",
    "play A against B: each a net or weights file, net, classical, default, random, depth=N or search=S",
    2,
    2,
    FLAGS,
    run};
