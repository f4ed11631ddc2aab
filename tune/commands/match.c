#include "tune/match/match.h"

#include <inttypes.h>

#include "base/files/file.h"
#include "search/search_result.h"
#include "tune/commands/match_flags.h"
#include "tune/match/checkpoint.h"
#include "tune/parameters/values_file.h"

static const char ENGINE_PREFIX[] = "engine=";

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

static bool names_engine(const char *player) { return text_starts_with(text_of(player), ENGINE_PREFIX); }
static const char *without_prefix(const char *player) {
    return player + (names_engine(player) ? strlen(ENGINE_PREFIX) : 0);
}

static bool check_own_player(const Job *job, int index, const PlayerSettings *settings) {
    const FlagName for_engines[] = {flag_for_player("option", index), flag_for_player("arg", index)};
    const char *player = job->files[index];
    for (size_t i = 0; i < COUNT_OF(for_engines); i++)
        if (arguments_has(job->arguments, for_engines[i].text))
            return FAIL(job->error, "--%s is for a UCI engine, which \"%s\" is not", for_engines[i].text, player);
    if (!job->game->evaluation->has_patterns && binary_file_has_name(player, &PATTERNS_FORMAT))
        return FAIL(job->error, "%s holds Othello's patterns, so give --game othello", player);
    return limits_are_open(&settings->limits) || !(settings->depth || settings->plays_at_random) ||
           FAIL(job->error, "\"%s\" takes no other limit", player);
}

static bool read_player(MatchSetup *setup, const Job *job, int index, Tunables *tunables) {
    const char *player = job->files[index];
    const char *path = names_engine(player) ? without_prefix(player) : arguments_text(job->arguments, "engine", NULL);
    PlayerSettings *settings = &setup->request.settings.players[index];
    if (!path) return read_own_player(player, tunables, settings, job->error) && check_own_player(job, index, settings);

    UciEngine *engine = &setup->engines[index];
    const bool names_values = !names_engine(player) && !text_is(text_of(player), "default");
    return match_setup_add_engine(setup, job, index, path) &&
           (!names_values || values_file_visit(player, set_value, engine, job->error)) &&
           engine_set_by_flag(engine, job, flag_for_player("option", index).text);
}

// The command's own state, beside the setup that it shares with `fit`.
typedef struct {
    Job *job;
    MatchSetup setup;
    Tunables second;
    Buffer names[2], checkpoint;
    MatchPgn pgn;
} MatchCommand;

static bool read_players(MatchCommand *match) {
    static const char *const FOR_ENGINES[] = {"option", "arg"};
    Job *job = match->job;
    MatchSetup *setup = &match->setup;
    setup->request.first.tunables = &job->tunables;
    setup->request.second.tunables = &match->second;
    if (!tunables_init(&match->second, job->error) || !read_player(setup, job, 0, &job->tunables) ||
        !read_player(setup, job, 1, &match->second))
        return false;
    for (size_t i = 0; i < COUNT_OF(FOR_ENGINES); i++)
        if (arguments_has(job->arguments, FOR_ENGINES[i]) && !setup->engines[0].path && !setup->engines[1].path)
            return FAIL(job->error, "--%s is for UCI engines, and neither player is one", FOR_ENGINES[i]);
    return true;
}

static bool prepare_pgn(MatchCommand *match) {
    Job *job = match->job;
    const char *path = arguments_text(job->arguments, "pgn", NULL);
    if (!path) return true;
    if (!board_game_is_chess(job->game)) return FAIL(job->error, "--pgn is for chess");
    // Rating programs tell players apart by name.
    const bool are_namesakes = strcmp(without_prefix(job->files[0]), without_prefix(job->files[1])) == 0;
    for (int i = 0; i < 2; i++)
        buffer_print(&match->names[i], "%s%s", without_prefix(job->files[i]),
                     !are_namesakes ? ""
                     : i            ? " (B)"
                                    : " (A)");
    match->pgn.header = pgn_header_of(buffer_text(&match->names[0]).start, buffer_text(&match->names[1]).start);
    match->setup.request.pgn = &match->pgn;
    return job_claim_output(job, (Output){path, &MATCH_PGN_FORMAT, OUTPUT_APPENDED, "pgn"});
}

// A test without a file to lie beside gets a name of its own, so that several tests can share a folder.
static void choose_checkpoint(MatchCommand *match) {
    const MatchRequest *request = &match->setup.request;
    const char *pgn = arguments_text(match->job->arguments, "pgn", NULL);
    if (pgn && !file_is_stream(pgn)) {
        buffer_print(&match->checkpoint, "%s.checkpoint", pgn);
    } else if (request->sprt) {
        buffer_print(&match->checkpoint, "match-%08" PRIx32 ".checkpoint", (uint32_t)match_fingerprint(request));
        Error cause;
        if (file_check_replaceable(buffer_text(&match->checkpoint).start, &cause)) return;
        warn_that(match->job->work_context.warnings, "the test cannot be resumed: %s", cause.message);
        buffer_free(&match->checkpoint);
    }
}

static bool prepare_checkpoint(MatchCommand *match) {
    Job *job = match->job;
    const char *given = arguments_text(job->arguments, "checkpoint", NULL);
    if (given && file_is_stream(given)) return FAIL(job->error, "%s: a checkpoint must be an ordinary file", given);
    if (!given) choose_checkpoint(match);
    const char *path = given ? given : match->checkpoint.bytes;
    match->setup.request.checkpoint = path;
    return job_claim_output(job, (Output){path, &MATCH_FORMAT, OUTPUT_REPLACED, given ? "checkpoint" : NULL});
}

static bool prepare_files(MatchCommand *match) {
    const Job *job = match->job;
    if (!prepare_pgn(match)) return false;
    if (!cluster_is_root(&job->work_context.cluster)) return true;
    const char *pgn = arguments_text(job->arguments, "pgn", NULL);
    return prepare_checkpoint(match) && (!pgn || match_pgn_open(&match->pgn, pgn, job->error));
}

// `failure` is NULL unless the match failed.
static void send_json(FILE *out, const MatchRequest *request, const MatchStats *stats, const Error *failure) {
    Json json = json_begin();
    match_write_json(&json, request, stats);
    json_string(&json, "verdict", text_of(failure ? "invalid" : match_verdict(request, stats)));
    json_boolean(&json, "finished", !failure && match_is_over(request, stats));
    if (failure) json_string(&json, "failure", text_of(failure->message));
    json_send(&json, out);
}

static void show_result(const Job *job, const MatchRequest *request, const MatchStats *stats) {
    if (!match_is_over(request, stats))
        work_note(&job->work_context, "interrupted: these are the games so far%s%s",
                  request->checkpoint ? ", and the same command goes on from " : "",
                  request->checkpoint ? request->checkpoint : "");
    Buffer out = {0};
    match_write_details(&out, request, stats);
    buffer_print(&out, "\n%s against %s: ", job->files[0], job->files[1]);
    match_write_result(&out, request, stats);
    buffer_print(&out, "\n");
    buffer_send(&out, job->out);
}

static bool play_and_report(const Job *job, const MatchRequest *request) {
    MatchStats stats;
    const bool played = match_run(request, &job->work_context, &stats, job->error) &&
                        (match_stats_games(&stats) || FAIL(job->error, "interrupted before a pair of games had ended"));
    if (!cluster_is_root(&job->work_context.cluster)) return played;
    if (played) show_result(job, request, &stats);
    if (job->wants_json) send_json(job->out, request, &stats, played ? NULL : job->error);
    return played;
}

static ExitStatus play(Job *job) {
    MatchCommand match = {.job = job};
    ExitStatus status = match_setup_read(&match.setup, job, DEFAULT_MATCH_NODES);
    if (status == STATUS_OK)
        status = status_of(read_players(&match) && prepare_files(&match) && play_and_report(job, &match.setup.request));
    match_pgn_close(&match.pgn);
    for (size_t i = 0; i < COUNT_OF(match.names); i++) buffer_free(&match.names[i]);
    buffer_free(&match.checkpoint);
    tunables_free(&match.second);
    match_setup_free(&match.setup);
    return status;
}

static ExitStatus run(Call *call) {
    return run_job(call, (JobKind){.work = play, .supports_mpi = true, .runs_engine = true});
}

static const Flag FLAGS[] = {
    FLAGS_FOR("The games"),
    FLAG_GAME,
    FLAG_COUNT("nodes", 1, 1e12, "nodes for each move (default 5000, unless another limit is given)"),
    FLAGS_OF_GAMES,
    FLAGS_FOR("One player's limit, in place of those above"),
    FLAG_COUNT("nodes-a", 1, 1e12, "nodes for each of A's moves"),
    FLAG_COUNT("nodes-b", 1, 1e12, "the same for B"),
    FLAG_COUNT("depth-a", 1, MAX_DEPTH, "plies for each of A's moves"),
    FLAG_COUNT("depth-b", 1, MAX_DEPTH, "the same for B"),
    FLAG_COUNT("movetime-a", 1, 1e9, "milliseconds for each of A's moves"),
    FLAG_COUNT("movetime-b", 1, 1e9, "the same for B"),
    FLAG_STRING("tc-a", "CLOCK", "A's clock"),
    FLAG_STRING("tc-b", "CLOCK", "B's clock"),
    FLAGS_OF_SPRT,
    FLAGS_FOR("Files"),
    FLAG_OUTPUT("pgn", "FILE", "add every game to this file, with scores, clocks and the cause of its end"),
    FLAG_OUTPUT("checkpoint", "FILE", "keep the state here, to go on after Ctrl-C (automatic with --pgn or --sprt)"),
    FLAGS_FOR("UCI engines"),
    FLAG_STRING("engine", "PATH", "a UCI engine: A and B are then files of its option values, or default"),
    FLAG_STRING("option", "NAME=VALUE", "set an option of the UCI engines; may be repeated"),
    FLAG_STRING("option-a", "NAME=VALUE", "the same, for A alone"),
    FLAG_STRING("option-b", "NAME=VALUE", "the same, for B alone"),
    FLAG_ENGINE_ARGUMENT,
    FLAG_STRING("arg-a", "WORD", "the same, for A alone"),
    FLAG_STRING("arg-b", "WORD", "the same, for B alone"),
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
