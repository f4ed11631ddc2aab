#include "tune/commands/match_flags.h"

enum { MAX_SPRT_GAMES = 100000, DEFAULT_ENGINE_TIMEOUT = 20 };
static const double DEFAULT_ERROR_RATE = 0.05, LEAST_SPRT_WIDTH = 0.1;

// The last is fastchess's spelling.
const char *const ELO_MODELS[] = {"logistic", "normalised", "normalized", NULL};

FlagName flag_for_player(const char *name, int player) {
    FlagName flag;
    snprintf(flag.text, sizeof flag.text, "%s%s", name, player == BOTH_PLAYERS ? "" : player ? "-b" : "-a");
    return flag;
}

static bool read_limits(const Job *job, int player, Limits *limits) {
    const Arguments *arguments = job->arguments;
    const Milliseconds move_time = arguments_integer(arguments, flag_for_player("movetime", player).text, 0);
    *limits = (Limits){.depth = (int)arguments_integer(arguments, flag_for_player("depth", player).text, 0),
                       .nodes = (uint64_t)arguments_integer(arguments, flag_for_player("nodes", player).text, 0),
                       .has_move_time = move_time > 0,
                       .move_time = move_time};
    const FlagName flag = flag_for_player("tc", player);
    const char *clock = arguments_text(arguments, flag.text, NULL);
    return !clock || time_control_parse(text_of(clock), limits) ||
           FAIL(job->error, "--%s takes a clock such as 10+0.1, 40/10+0.1 or 2:30+1, not \"%.*s\"", flag.text,
                TEXT_QUOTED(text_of(clock)));
}

static bool read_all_limits(const Job *job, uint64_t nodes, MatchSettings *settings) {
    if (!read_limits(job, BOTH_PLAYERS, &settings->limits)) return false;
    if (limits_are_open(&settings->limits)) settings->limits.nodes = nodes;
    return read_limits(job, 0, &settings->players[0].limits) && read_limits(job, 1, &settings->players[1].limits);
}

// Also as OpenBench shows them, "[0.00, 5.00]".
static bool read_bounds(Text text, Sprt *sprt) {
    if (text_starts_with(text, "[") && text.start[text.length - 1] == ']')
        text = text_first(text_after(text, 1), text.length - 2);
    if (text_contains(text, ',') && !text_to_real(text_next_field(&text, ','), &sprt->lower)) return false;
    return text_to_real(text_trim(text), &sprt->higher);
}

static bool read_sprt(const Job *job, Sprt *sprt) {
    static const char *const SETTINGS[] = {"sprt-model", "alpha", "beta"};
    const Arguments *arguments = job->arguments;
    const char *bounds = arguments_text(arguments, "sprt", NULL);
    for (size_t i = 0; !bounds && i < COUNT_OF(SETTINGS); i++)
        if (arguments_has(arguments, SETTINGS[i])) return FAIL(job->error, "--%s needs --sprt", SETTINGS[i]);
    if (!bounds) return true;

    *sprt = (Sprt){.alpha = arguments_real(arguments, "alpha", DEFAULT_ERROR_RATE),
                   .beta = arguments_real(arguments, "beta", DEFAULT_ERROR_RATE),
                   .model = arguments_choice(arguments, "sprt-model", ELO_LOGISTIC) == ELO_LOGISTIC ? ELO_LOGISTIC
                                                                                                    : ELO_NORMALISED};
    if (!read_bounds(text_of(bounds), sprt))
        return FAIL(job->error, "--sprt takes one Elo or two, such as 5 or -3,1, not \"%.*s\"",
                    TEXT_QUOTED(text_of(bounds)));
    if (sprt->higher < sprt->lower + LEAST_SPRT_WIDTH)
        return FAIL(job->error, "--sprt: the upper bound %g must be at least %g above the lower bound %g", sprt->higher,
                    LEAST_SPRT_WIDTH, sprt->lower);
    const int most = sprt->model == ELO_NORMALISED ? MAX_NORMALISED_BOUND : MAX_LOGISTIC_BOUND;
    return (sprt->lower >= -most && sprt->higher <= most) ||
           FAIL(job->error, "--sprt: %s bounds must be from -%d to %d", ELO_MODELS[sprt->model], most, most);
}

static bool require_chess(const Job *job, const char *what) {
    return board_game_is_chess(job->game) || FAIL(job->error, "%s is for chess", what);
}

ExitStatus match_setup_read(MatchSetup *setup, const Job *job, uint64_t nodes) {
    *setup = (MatchSetup){0};
    const bool tests = arguments_has(job->arguments, "sprt");
    const char *openings = arguments_text(job->arguments, "openings", NULL);
    setup->request = (MatchRequest){
        .games = arguments_integer(job->arguments, "games", tests ? MAX_SPRT_GAMES : DEFAULT_MATCH_GAMES),
        .settings = {.game = job->game, .openings = openings ? &setup->openings : NULL},
        .seed = job->seed,
        .sprt = tests ? &setup->sprt : NULL};
    if (!read_sprt(job, &setup->sprt) || !read_all_limits(job, nodes, &setup->request.settings) ||
        (openings && !require_chess(job, "--openings")))
        return STATUS_USAGE;
    const OpeningFiles files = {&openings, 1, .seed = job->seed, .keeps_lines = true};
    return status_of(!openings || openings_load(&setup->openings, files, job->work_context.warnings, job->error));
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

static bool read_engine_arguments(UciEngine *engine, const Job *job, int player) {
    const FlagName flags[] = {flag_for_player("arg", BOTH_PLAYERS), flag_for_player("arg", player)};
    int count = 0;
    for (const FlagName *flag = flags; flag < flags + COUNT_OF(flags); flag++) {
        const char *word = NULL;
        for (int i = 0; (word = arguments_nth(job->arguments, flag->text, i)); i++) {
            if (count == MAX_ENGINE_ARGUMENTS) return FAIL(job->error, "an engine takes at most %d arguments", count);
            engine->arguments[count++] = word;
        }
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
    return require_chess(job, "a UCI engine") && read_engine_arguments(engine, job, player) &&
           uci_engine_load(engine, job->error) && engine_set_by_flag(engine, job, "option");
}
