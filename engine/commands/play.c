#include "engine/commands/commands.h"
#include "engine/terminal/terminal_game.h"

enum { DEFAULT_LEVEL = 3 };
static const Limits DEFAULT_LIMITS = {.has_move_time = true, .move_time = 1000};

static bool choose_side(Call *call, const Rules *rules, int *side) {
    const Text name = text_of(arguments_text(&call->arguments, "side", "1"));
    for (*side = 0; *side < rules->player_count; ++*side)
        if (text_is(name, rules->players[*side]) || (name.length == 1 && name.start[0] == '1' + *side)) return true;
    return FAIL(&call->error, "--side takes a seat from 1 to %d, or a name such as %s, not \"%.*s\"",
                rules->player_count, rules->players[1], TEXT_QUOTED(name));
}

static const char *const USED_OPTIONS[] = {OPTIONS_OF_SEARCH, OPTIONS_OF_HASH_FILE, OPTIONS_OF_PLAY,
                                           "MultiPV",         "UCI_Chess960",       NULL};

static ExitStatus play(Call *call, FrontEnd *front_end) {
    Engine *engine = &front_end->engine;
    const Rules *rules = engine->settings.game->rules;
    TerminalOptions options = {.level = (int)arguments_integer(&call->arguments, "level", DEFAULT_LEVEL),
                               .limits = call_limits(call, DEFAULT_LIMITS)};
    if (!choose_side(call, rules, &options.side)) return STATUS_USAGE;
    if (!call_state(call, engine->settings.game, engine->settings.chess960, &options.start)) return STATUS_FAILED;
    options.shuffles = rules->shuffle && !arguments_has(&call->arguments, "fen");
    engine->settings.limits_strength = options.level < STRONGEST_LEVEL;
    const bool spars = engine_has_chooser(engine) && engine_uses_chess_search(engine);
    call_uses_options(call, engine, spars ? PURPOSE_SPARRING : PURPOSE_PLAY, USED_OPTIONS);
    Console console;
    console_open(&console, call->streams);
    terminal_game_play(front_end, &console, &options);
    console_close(&console);
    return STATUS_OK;
}

static ExitStatus run(Call *call) { return run_with_front_end(call, play, ANY_SEARCH); }

static const Flag FLAGS[] = {
    FLAG_GAME,
    FLAG_COUNT("level", WEAKEST_LEVEL, STRONGEST_LEVEL, "the engine's strength, from 1 to 10 (default 3)"),
    FLAG_STRING("side", "SEAT", "your seat, by number or name (default 1)"),
    FLAG_FEN,
    FLAGS_OF_SEARCH,
    FLAG_SEED,
    END_OF_FLAGS,
};

const Command PLAY_COMMAND = {"play", "", "play a game in the terminal", 0, 0, FLAGS, run};
