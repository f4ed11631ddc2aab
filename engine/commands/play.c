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

// What the flags give comes before what the file does.
static bool resume(Call *call, const Engine *engine, SavedGame *game, TerminalOptions *options) {
    const Arguments *arguments = &call->arguments;
    if (!board_game_is_chess(engine->settings.game) || arguments_has(arguments, "fen"))
        return FAIL(&call->error, "--resume is for chess, and takes no --fen");
    if (!saved_game_load(game, options->resumed_path, call->warnings, &call->error)) return false;
    options->resumed = game;
    chess_set(&options->start, &game->start);
    if (!arguments_has(arguments, "side")) options->side = (int)game->side;
    if (!arguments_has(arguments, "level") && game->level) options->level = min_int(game->level, STRONGEST_LEVEL);
    return true;
}

// The page and the annotated game go beside the saved one.
static void review(void *context, const char *path) {
    const Call *call = context;
    const char *profile = arguments_text(&call->arguments, "profile", NULL), *extension = strrchr(path, '.');
    const int stem =
        (int)(extension && text_is(text_of(extension), ".pgn") ? (size_t)(extension - path) : strlen(path));
    Buffer page = {0}, annotated = {0};
    buffer_print(&page, "%.*s.html", stem, path);
    buffer_print(&annotated, "%.*s.reviewed.pgn", stem, path);
    const char *words[] = {"coach", "review",        "--player", PERSON_NAME, "--report", page.bytes,
                           "--out", annotated.bytes, path,       "--profile", profile};
    const int count = (int)COUNT_OF(words) - (profile ? 0 : 2);
    if (!page.failed && !annotated.failed &&
        program_run(&ENROQUE, count, (char *const *)words, call->streams) == STATUS_OK) {
        fprintf(call->streams.out, "Open %s in a browser to step through the game.\n", page.bytes);
        if (profile)
            fprintf(call->streams.out, "After quit, \"enroque coach drill --profile %s\" drills your mistakes.\n",
                    profile);
    }
    buffer_free(&page);
    buffer_free(&annotated);
}

static const char *const USED_OPTIONS[] = {OPTIONS_OF_SEARCH, OPTIONS_OF_HASH_FILE, OPTIONS_OF_PLAY,
                                           "MultiPV",         "UCI_Chess960",       NULL};

static ExitStatus play(Call *call, FrontEnd *front_end) {
    Engine *engine = &front_end->engine;
    const Rules *rules = engine->settings.game->rules;
    TerminalOptions options = {.level = (int)arguments_integer(&call->arguments, "level", DEFAULT_LEVEL),
                               .limits = call_limits(call, DEFAULT_LIMITS),
                               .resumed_path = arguments_text(&call->arguments, "resume", NULL),
                               .review = review,
                               .context = call};
    if (!choose_side(call, rules, &options.side)) return STATUS_USAGE;
    if (!call_state(call, engine->settings.game, engine->settings.chess960, &options.start)) return STATUS_FAILED;
    SavedGame resumed;
    if (options.resumed_path && !resume(call, engine, &resumed, &options)) return STATUS_FAILED;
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
    FLAGS_FOR("The game"),
    FLAG_GAME,
    FLAG_COUNT("level", WEAKEST_LEVEL, STRONGEST_LEVEL, "the engine's strength, from 1 to 10 (default 3)"),
    FLAG_STRING("side", "SEAT", "your seat, by number or name (default 1)"),
    FLAG_FEN,
    FLAG_INPUT("resume", "GAME.pgn", "go on with a saved game of chess"),
    FLAG_INPUT("profile", "FILE", "\"review\" records your mistakes in this profile, for \"coach drill\""),
    FLAGS_FOR("The engine's search"),
    FLAGS_OF_SEARCH,
    FLAG_SEED,
    END_OF_FLAGS,
};

const Command PLAY_COMMAND = {"play", "",  "play a game in the terminal",      0, 0,
                              FLAGS,  run, .example = "--level 2 --side black"};
