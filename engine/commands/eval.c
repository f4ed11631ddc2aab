#include "engine/commands/commands.h"
#include "engine/display.h"

static const char *const USED_OPTIONS[] = {OPTIONS_OF_EVALUATION, "UCI_Chess960", NULL};

static void send_json(FILE *out, const Position *position, int centipawns) {
    Json json = json_begin();
    json_string(&json, "fen", text_of(fen_format(position, FEN_X).text));
    json_integer(&json, "white_cp", centipawns);
    json_send(&json, out);
}

static ExitStatus explain(Call *call, Engine *engine) {
    call_uses_options(call, engine, PURPOSE_ANALYSIS, USED_OPTIONS);
    Position position;
    if (!call_position(call, engine->settings.chess960, &position)) return STATUS_FAILED;
    Buffer out = {0};
    const int centipawns = display_evaluation(&out, &engine->tunables, &position);
    buffer_send(&out, call->streams.out);
    if (arguments_has(&call->arguments, "json")) send_json(call->streams.out, &position, centipawns);
    return STATUS_OK;
}

static ExitStatus run(Call *call) { return run_with_engine(call, explain); }

static const Flag FLAGS[] = {FLAG_FEN, FLAG_OPTION, FLAG_JSON, END_OF_FLAGS};

const Command EVAL_COMMAND = {"eval", "", "show a position's evaluation, term by term", 0, 0, FLAGS, .run = run};
