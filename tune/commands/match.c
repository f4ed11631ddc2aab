#include "tune/match/match.h"

#include "search/search_result.h"
#include "tune/commands/match_flags.h"
#include "tune/parameters/values_file.h"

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

static bool read_own_player(const char *player, Tunables *tunables, PlayerSettings *settings, Error *error) {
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

static bool set_value(void *engine, Text name, Text value, Error *error) {
    return uci_engine_set(engine, name, value, error);
}

static bool read_player(MatchSetup *setup, const Job *job, int index, Tunables *tunables) {
    static const char ENGINE_PREFIX[] = "engine=";
    const char *player = job->files[index], *option_flag = index ? "option-b" : "option-a";
    const bool names_engine = text_starts_with(text_of(player), ENGINE_PREFIX);
    const char *path = names_engine ? player + strlen(ENGINE_PREFIX) : arguments_text(job->arguments, "engine", NULL);
    if (!path && arguments_has(job->arguments, option_flag))
        return FAIL(job->error, "--%s is for a UCI engine, which \"%s\" is not", option_flag, player);
    if (!path) return read_own_player(player, tunables, &setup->request.settings.players[index], job->error);

    UciEngine *engine = &setup->engines[index];
    const bool names_values = !names_engine && !text_is(text_of(player), "default");
    return match_setup_add_engine(setup, job, index, path) &&
           (!names_values || values_file_visit(player, set_value, engine, job->error)) &&
           engine_set_by_flag(engine, job, option_flag);
}

static bool play_players(Job *job, MatchSetup *setup, Tunables *second) {
    MatchRequest *request = &setup->request;
    request->first.tunables = &job->tunables;
    request->second.tunables = second;
    if (!tunables_init(second, job->error) || !read_player(setup, job, 0, &job->tunables) ||
        !read_player(setup, job, 1, second))
        return false;
    if (arguments_has(job->arguments, "option") && !setup->engines[0].path && !setup->engines[1].path)
        return FAIL(job->error, "--option is for UCI engines, and neither player is one");

    MatchStats stats;
    if (!match_run(request, &job->work_context, &stats, job->error)) return false;
    if (!cluster_is_root(&job->work_context.cluster)) return true;
    if (!match_stats_games(&stats)) return FAIL(job->error, "interrupted before a pair of games had ended");
    if (work_interrupted(&job->work_context)) work_note(&job->work_context, "interrupted: these are the games so far");
    show_result(job, request, &stats);
    return true;
}

static ExitStatus play(Job *job) {
    MatchSetup setup;
    Tunables second = {0};
    ExitStatus status = match_setup_read(&setup, job, DEFAULT_MATCH_NODES);
    if (status == STATUS_OK) status = status_of(play_players(job, &setup, &second));
    tunables_free(&second);
    match_setup_free(&setup);
    return status;
}

static ExitStatus run(Call *call) {
    return run_job(call, (JobKind){.work = play, .supports_mpi = true, .runs_engine = true});
}

static const Flag FLAGS[] = {
    FLAGS_FOR("The games"),
    FLAG_GAME,
    FLAG_COUNT("nodes", 1, 1e12, "nodes for each move (default 5000, unless another limit is given)"),
    FLAGS_OF_MATCH,
    FLAGS_FOR("UCI engines"),
    FLAG_STRING("engine", "PATH", "a UCI engine: A and B are then files of its option values, or default"),
    FLAG_STRING("option", "NAME=VALUE", "set an option of the UCI engines; may be repeated"),
    FLAG_STRING("option-a", "NAME=VALUE", "the same, for A alone"),
    FLAG_STRING("option-b", "NAME=VALUE", "the same, for B alone"),
    FLAG_NUMBER("timeout", 0.001, 1e9, "seconds after which a silent engine forfeits (default 20)"),
    FLAGS_FOR("General"),
    FLAG_JOB_THREADS,
    FLAG_JOB_SEED,
    FLAG_JSON,
    END_OF_FLAGS,
};

const Command MATCH_COMMAND = {
    "match",
    "A B",
    "play A against B: each a net or weights file, net, classical, default, random, depth=N, search=S or engine=PATH",
    2,
    2,
    FLAGS,
    run,
    .example = "net classical --games 100"};
