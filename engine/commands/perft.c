#include <inttypes.h>

#include "base/cli/progress.h"
#include "boards/chess/init.h"
#include "engine/commands/commands.h"
#include "engine/display.h"
#include "perft/suite.h"

static void send_count_json(FILE *out, int64_t depth, uint64_t nodes, double seconds) {
    Json json = json_begin();
    json_integer(&json, "depth", depth);
    json_unsigned(&json, "nodes", nodes);
    json_fixed(&json, "seconds", seconds, 3);
    json_send(&json, out);
}

static ExitStatus count_position(Call *call, const BoardGame *game, Perft *perft) {
    int64_t depth = 0;
    const Text given = text_of(arguments_operand(&call->arguments, 0));
    if (!text_to_integer(given, &depth) || depth < 0 || depth > MAX_PERFT_DEPTH)
        return FAIL_WITH(STATUS_USAGE, &call->error, "the depth must be from 0 to %d, not \"%.*s\"", MAX_PERFT_DEPTH,
                         TEXT_QUOTED(given));
    State state;
    if (!call_state(call, game, false, &state)) return STATUS_FAILED;

    PerftResult result;
    const double started = clock_seconds();
    perft_count_game(perft, game->rules, &state, (int)depth, &result);
    const double seconds = clock_seconds() - started;

    Buffer out = {0};
    if (arguments_has(&call->arguments, "divide")) display_division(&out, game->rules, &result, false);
    buffer_print(&out, "Nodes searched: %" PRIu64 "\n", result.total);
    buffer_send(&out, call->streams.out);
    if (arguments_has(&call->arguments, "json")) send_count_json(call->streams.out, depth, result.total, seconds);
    return STATUS_OK;
}

// Returns how many counts were wrong.
static size_t check_cases(const Call *call, Perft *perft, const PerftSuite *suite) {
    double all_leaves = 1, leaves_done = 0;
    for (size_t i = 0; i < suite->count; i++) all_leaves += (double)suite->cases[i].expected;

    size_t wrong = 0;
    Progress progress = progress_start(call->streams.err);
    for (size_t i = 0; i < suite->count; i++) {
        const PerftCase *known = &suite->cases[i];
        PerftResult result;
        perft_count(perft, &known->position, known->depth, &result);
        if (result.total != known->expected) {
            wrong++;
            progress_clear(&progress);
            fprintf(call->streams.out, "line %" PRId64 ", depth %d: counted %" PRIu64 ", expected %" PRIu64 ": %s\n",
                    known->line_number, known->depth, result.total, known->expected,
                    fen_format(&known->position, FEN_X).text);
        }
        leaves_done += (double)known->expected;
        progress_show(&progress, leaves_done / all_leaves, "%zu of %zu counts", i + 1, suite->count);
    }
    progress_clear(&progress);
    return wrong;
}

static void send_suite_json(FILE *out, const PerftSuite *suite, size_t wrong) {
    Json json = json_begin();
    json_unsigned(&json, "matched", suite->count - wrong);
    json_unsigned(&json, "total", suite->count);
    json_integer(&json, "skipped", suite->skipped_lines);
    json_send(&json, out);
}

static bool check_suite(Call *call, Perft *perft, const PerftSuite *suite) {
    if (!suite->count) return FAIL(&call->error, "the suite has no count within --max-depth");
    const size_t wrong = check_cases(call, perft, suite);
    fprintf(call->streams.out, "matched %zu of %zu counts\n", suite->count - wrong, suite->count);
    if (arguments_has(&call->arguments, "json")) send_suite_json(call->streams.out, suite, wrong);
    if (wrong) return FAIL(&call->error, "counts that differ: %zu", wrong);
    return !suite->skipped_lines ||
           FAIL(&call->error, "lines that could not be checked: %" PRId64, suite->skipped_lines);
}

static ExitStatus count_suite(Call *call, Perft *perft) {
    const int max_depth = (int)arguments_integer(&call->arguments, "max-depth", MAX_PERFT_DEPTH);
    PerftSuite suite;
    const bool matched = perft_suite_load(&suite, arguments_text(&call->arguments, "suite", ""), max_depth,
                                          call->warnings, &call->error) &&
                         check_suite(call, perft, &suite);
    perft_suite_free(&suite);
    return status_of(matched);
}

static ExitStatus run(Call *call) {
    const bool has_suite = arguments_has(&call->arguments, "suite");
    if (has_suite == (arguments_operand_count(&call->arguments) > 0))
        return FAIL_WITH(STATUS_USAGE, &call->error, "perft takes either a DEPTH or --suite FILE");
    const BoardGame *game = call_game(call);
    if (!game) return STATUS_USAGE;
    if (has_suite && !board_game_is_chess(game)) return FAIL_WITH(STATUS_USAGE, &call->error, "--suite is for chess");
    chess_init();
    Perft perft;
    if (!perft_init(&perft, (int)arguments_integer(&call->arguments, "threads", 1),
                    (size_t)arguments_integer(&call->arguments, "hash", 0), &call->error))
        return STATUS_FAILED;
    const ExitStatus status = has_suite ? count_suite(call, &perft) : count_position(call, game, &perft);
    perft_free(&perft);
    return status;
}

static const Flag FLAGS[] = {
    FLAG_GAME,
    FLAG_FEN,
    FLAG_TOGGLE("divide", "show the count under each first move"),
    FLAG_STRING("suite", "FILE", "check the counts in a file of lines like \"FEN ;D1 20 ;D2 400\""),
    FLAG_COUNT("max-depth", 0, MAX_PERFT_DEPTH, "skip the suite's deeper counts"),
    FLAG_THREADS,
    FLAG_COUNT("hash", 0, MAX_HASH, "megabytes for a cache of counts (default: none)"),
    FLAG_JSON,
    END_OF_FLAGS,
};

const Command PERFT_COMMAND = {"perft", "[DEPTH]", "count the leaves of the tree of legal moves", 0, 1,
                               FLAGS,   .run = run};
