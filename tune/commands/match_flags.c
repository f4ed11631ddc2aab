#include "tune/commands/match_flags.h"

enum { MAX_SPRT_GAMES = 100000, DEFAULT_ENGINE_TIMEOUT = 20, MAX_CLOCK_SECONDS = 1000000 };

static bool read_seconds(Text text, Milliseconds *time) {
    double seconds = 0;
    if (!text_to_real(text, &seconds) || seconds < 0 || seconds > MAX_CLOCK_SECONDS) return false;
    *time = llround(seconds * 1000);
    return true;
}

static bool read_clock(const char *text, Limits *limits, Error *error) {
    Text increment = text_of(text);
    const Text base = text_next_field(&increment, '+');
    limits->has_clock = true;
    return (read_seconds(base, &limits->clock) && limits->clock > 0 &&
            (!increment.length || read_seconds(increment, &limits->increment))) ||
           FAIL(error, "--tc takes seconds and an increment, such as 10+0.1, not \"%.*s\"", TEXT_QUOTED(text_of(text)));
}

static bool read_limits(const Job *job, uint64_t nodes, Limits *limits) {
    const Arguments *arguments = job->arguments;
    *limits = (Limits){.depth = (int)arguments_integer(arguments, "depth", 0),
                       .nodes = (uint64_t)arguments_integer(arguments, "nodes", 0),
                       .has_move_time = arguments_has(arguments, "movetime"),
                       .move_time = arguments_integer(arguments, "movetime", 0)};
    const char *clock = arguments_text(arguments, "tc", NULL);
    if (clock && !read_clock(clock, limits, job->error)) return false;
    if (limits_are_open(limits)) limits->nodes = nodes;
    return true;
}

static bool require_chess(const Job *job, const char *what) {
    return board_game_is_chess(job->game) || FAIL(job->error, "%s is for chess", what);
}

ExitStatus match_setup_read(MatchSetup *setup, const Job *job, uint64_t nodes) {
    *setup = (MatchSetup){.sprt = {0, arguments_real(job->arguments, "sprt", 0)}};
    const bool tests = setup->sprt.higher > 0;
    const char *openings = arguments_text(job->arguments, "openings", NULL);
    setup->request = (MatchRequest){
        .games = arguments_integer(job->arguments, "games", tests ? MAX_SPRT_GAMES : DEFAULT_MATCH_GAMES),
        .settings = {.game = job->game, .openings = openings ? &setup->openings : NULL},
        .seed = job->seed,
        .sprt = tests ? &setup->sprt : NULL};
    if (!read_limits(job, nodes, &setup->request.settings.limits) || (openings && !require_chess(job, "--openings")))
        return STATUS_USAGE;
    return status_of(!openings || openings_load(&setup->openings, (OpeningFiles){&openings, 1, .seed = job->seed},
                                                job->work_context.warnings, job->error));
}

void match_setup_free(MatchSetup *setup) {
    openings_free(&setup->openings);
    for (size_t i = 0; i < COUNT_OF(setup->engines); i++) uci_engine_free(&setup->engines[i]);
}

bool engine_set_by_flag(UciEngine *engine, const Job *job, const char *flag) {
    const char *setting = NULL;
    for (int i = 0; (setting = arguments_nth(job->arguments, flag, i)); i++) {
        Text value = text_of(setting);
        const Text name = text_next_field(&value, '=');
        if (!uci_engine_set(engine, text_unquoted(name), text_trim(value), job->error))
            return FAIL_IN(job->error, "--%s", flag);
    }
    return true;
}

bool match_setup_add_engine(MatchSetup *setup, const Job *job, int player, const char *path) {
    UciEngine *engine = &setup->engines[player];
    engine->path = path;
    engine->timeout = arguments_real(job->arguments, "timeout", DEFAULT_ENGINE_TIMEOUT);
    engine->warnings = job->call->warnings;
    engine->abandon = job->work_context.interrupted;
    setup->request.settings.players[player].engine = engine;
    return require_chess(job, "a UCI engine") && uci_engine_load(engine, job->error) &&
           engine_set_by_flag(engine, job, "option");
}
