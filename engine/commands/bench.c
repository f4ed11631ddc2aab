#include "engine/bench.h"

#include "engine/commands/commands.h"

static const char *const USED_OPTIONS[] = {OPTIONS_OF_SEARCH, "MultiPV", "Debug Log File", NULL};

static void send_json(FILE *out, BenchResult result) {
    Json json = json_begin();
    json_unsigned(&json, "nodes", result.nodes);
    json_unsigned(&json, "nps", result.nodes_per_second);
    json_send(&json, out);
}

static ExitStatus measure(Call *call, FrontEnd *front_end) {
    Engine *engine = &front_end->engine;
    call_uses_options(call, engine, PURPOSE_ANALYSIS, USED_OPTIONS);
    const BenchResult result =
        bench_run(engine, call_limits(call, (Limits){.depth = BENCH_DEPTH}), NULL, &front_end->output);
    if (arguments_has(&call->arguments, "json")) send_json(call->streams.out, result);
    return STATUS_OK;
}

static ExitStatus run(Call *call) { return run_with_front_end(call, measure, CHESS_SEARCH_ONLY); }

static const Flag FLAGS[] = {FLAGS_OF_SEARCH, FLAG_JSON, END_OF_FLAGS};

const Command BENCH_COMMAND = {"bench", "",        "search fixed positions; print the nodes and the speed", 0, 0,
                               FLAGS,   .run = run};
