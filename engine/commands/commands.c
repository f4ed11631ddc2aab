#include "engine/commands/commands.h"

#include "base/files/lines.h"
#include "engine/options.h"

static const Command *const COMMANDS[] = {
    &UCI_COMMAND,          &BENCH_COMMAND,        &PERFT_COMMAND,        &EVAL_COMMAND,        &ANALYSE_COMMAND,
    &MATE_COMMAND,         &SUITE_COMMAND,        &PLAY_COMMAND,         &SOLVE_COMMAND,       &GTP_COMMAND,
    &NBOARD_COMMAND,       &COACH_REVIEW_COMMAND, &COACH_LESSON_COMMAND, &COACH_DRILL_COMMAND, &COACH_STATUS_COMMAND,
    &COACH_THEMES_COMMAND, &POLICIES_COMMAND,     &GENFENS_COMMAND,      &SPSA_COMMAND,        NULL};

const Program ENROQUE = {"enroque", "Enroque, a chess and board-game engine.", COMMANDS};

static void print_notice(void *stream, const Error *notice) { fprintf(stream, "%s\n", notice->message); }

// Each of these flags sets the UCI option of the same name.
static const char *const OPTION_FLAGS[] = {"game", "threads", "hash", NULL};

static void report_overridden_flag(const Call *call, const Engine *engine, Text option) {
    const int index = text_index(option, OPTION_FLAGS);
    if (index >= 0 && arguments_has(&call->arguments, OPTION_FLAGS[index]))
        warn_that(engine->notices, "--option %.*s overrides --%s", TEXT_WHOLE(option), OPTION_FLAGS[index]);
}

static bool configure(Call *call, FrontEnd *front_end) {
    Engine *engine = &front_end->engine;
    engine->warnings = call->warnings;
    engine->notices = (Warnings){print_notice, call->streams.err};
    if (arguments_has(&call->arguments, "seed"))
        engine->random = random_stream((uint64_t)arguments_integer(&call->arguments, "seed", 0), 0);
    for (size_t i = 0; OPTION_FLAGS[i]; i++) {
        const char *value = arguments_text(&call->arguments, OPTION_FLAGS[i], NULL);
        if (value && !options_set(front_end, text_of(OPTION_FLAGS[i]), text_of(value), &call->error)) return false;
    }
    const char *setting = NULL;
    for (int i = 0; (setting = arguments_nth(&call->arguments, "option", i)); i++) {
        Text value = text_of(setting);
        const Text name = text_next_field(&value, '=');
        if (!options_set(front_end, name, text_trim(value), &call->error)) return false;
        report_overridden_flag(call, engine, name);
    }
    return true;
}

void call_uses_options(const Call *call, Engine *engine, Purpose purpose, const char *const used[]) {
    const char *setting = NULL;
    for (int i = 0; (setting = arguments_nth(&call->arguments, "option", i)); i++) {
        Text rest = text_of(setting);
        const char *name = options_proper_name(text_next_field(&rest, '='));
        if (name && text_index(text_of(name), used) < 0)
            warn_that(engine->notices, "ignoring %s: this command does not use it", name);
    }
    // A game or a search that is ignored stands in no other option's way.
    if (text_index(text_of("Game"), used) < 0) engine->settings.game = CHESS_GAME;
    if (text_index(text_of("Search"), used) < 0) engine->settings.algorithm = NULL;
    overrides_report_search(engine, purpose, used);
}

ExitStatus call_configure(Call *call, FrontEnd *front_end) {
    return call_game(call) ? status_of(configure(call, front_end)) : STATUS_USAGE;
}

// Free the front end whether or not this succeeds.
static ExitStatus open_front_end(Call *call, FrontEnd *front_end, AllowedSearch allowed) {
    if (!front_end_init(front_end, output_to_stream(call->streams.out), &call->error)) return STATUS_FAILED;
    const ExitStatus status = call_configure(call, front_end);
    if (status != STATUS_OK) return status;
    return status_of(allowed == ANY_SEARCH || engine_uses_chess_search(&front_end->engine) ||
                     FAIL(&call->error, "this command uses the chess search, so Game and Search cannot be changed"));
}

ExitStatus run_with_front_end(Call *call, FrontEndWork *work, AllowedSearch allowed) {
    FrontEnd front_end;
    ExitStatus status = open_front_end(call, &front_end, allowed);
    if (status == STATUS_OK) status = work(call, &front_end);
    front_end_free(&front_end);
    return status;
}

static ExitStatus run_engine_work(Call *call, EngineWork *work, AllowedSearch allowed) {
    FrontEnd front_end;
    ExitStatus status = open_front_end(call, &front_end, allowed);
    if (status == STATUS_OK) status = work(call, &front_end.engine);
    front_end_free(&front_end);
    return status;
}

ExitStatus run_with_engine(Call *call, EngineWork *work) { return run_engine_work(call, work, ANY_SEARCH); }
ExitStatus run_with_chess(Call *call, EngineWork *work) { return run_engine_work(call, work, CHESS_SEARCH_ONLY); }

const BoardGame *call_game(Call *call) {
    return board_game_named(text_of(arguments_text(&call->arguments, "game", CHESS_RULES.name)), &call->error);
}

bool call_state(Call *call, const BoardGame *game, bool chess960, State *state) {
    Text fen = text_of(arguments_text(&call->arguments, "fen", "startpos"));
    LineReader lines;
    lines_open_dialogue(&lines, call->streams.in, FILE_LINE_LIMIT);
    if (text_is(fen, "-") && lines_next(&lines, &fen, &call->error) != LINE_READ) fen = text_of("");
    const bool parsed =
        engine_parse_state(game, fen, chess960 ? CASTLING_CHESS960 : CASTLING_UNKNOWN, state, &call->error);
    lines_close(&lines);
    return parsed;
}

bool call_position(Call *call, bool chess960, Position *position) {
    State state;
    if (!call_state(call, CHESS_GAME, chess960, &state)) return false;
    *position = chess_of(&state)->position;
    return true;
}

Limits call_limits(const Call *call, Limits fallback) {
    const Limits given = {
        .depth = (int)arguments_integer(&call->arguments, "depth", 0),
        .nodes = (uint64_t)arguments_integer(&call->arguments, "nodes", 0),
        .has_move_time = arguments_has(&call->arguments, "movetime"),
        .move_time = arguments_integer(&call->arguments, "movetime", 0),
    };
    Limits limits = limits_are_open(&given) ? fallback : given;
    limits.start = clock_now();
    return limits;
}
