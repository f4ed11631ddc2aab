#include "tune/play/match.h"

#include <inttypes.h>

#include "tune/commands/commands.h"

static void show_result(const Job *job, const MatchRequest *request, const Tally *tally) {
    Buffer out = {0};
    buffer_print(&out, "%s against %s at %" PRIu64 " nodes: ", job->files[0], job->files[1], request->nodes);
    tally_write(&out, tally);
    buffer_print(&out, "\n");
    if (job->wants_json)
        buffer_print(&out, "{\"games\": %" PRId64 ", \"elo\": %.1f, \"error\": %.1f}\n", tally_games(tally),
                     tally_elo(tally).value, tally_elo(tally).error);
    buffer_send(&out, job->out);
}

static ExitStatus play(Job *job) {
    Knowledge second;
    const MatchRequest request = {
        .first = &job->knowledge,
        .second = &second,
        .games = arguments_integer(job->arguments, "games", USUAL_MATCH_GAMES),
        .nodes = (uint64_t)arguments_integer(job->arguments, "nodes", USUAL_MATCH_NODES),
        .seed = job->seed,
    };
    Tally tally;
    const bool played =
        knowledge_init(&second, job->error) && load_player(&job->knowledge, job->files[0], job->error) &&
        load_player(&second, job->files[1], job->error) && match_run(&request, &job->workshop, &tally, job->error);
    if (played) show_result(job, &request, &tally);
    knowledge_free(&second);
    return status_of(played);
}

static ExitStatus run(Call *call) { return run_job(call, play); }

static const Flag FLAGS[] = {
    FLAG_COUNT("games", 2, 1e9, "games to play, in pairs (default 500)"),
    FLAG_COUNT("nodes", 1, 1e12, "nodes for each move (default 5000)"),
    FLAG_THREADS,
    FLAG_SEED,
    FLAG_JSON,
    END_OF_FLAGS,
};

const Command MATCH_COMMAND = {
    "match", "A B", "play A against B: each a net or weights file, \"net\" or \"classical\"", 2, 2, FLAGS, run};
