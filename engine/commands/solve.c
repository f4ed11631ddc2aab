#include <inttypes.h>

#include "base/files/lines.h"
#include "engine/commands/commands.h"
#include "search/solver/solver.h"

enum { DEFAULT_COMMAND_HASH = 256 };

typedef struct {
    int64_t solved, skipped;
    uint64_t nodes;
} Totals;

// What follows the position, such as its known score, is ignored.
static bool solve_line(Solver *solver, Text line, FILE *out, Error *error) {
    const Rules *rules = solver->game->rules;
    Text rest = line;
    State state = rules_start(rules);
    if (!text_is(line, "startpos") && !rules->read(&rest, &state, error)) return false;
    Buffer answer = {0};
    rules->write(&state, &answer);
    buffer_print(&answer, " %d\n", solver_solve(solver, &state));
    buffer_send(&answer, out);
    return true;
}

static bool is_comment(Text line) {
    const Text first = text_next_token(&line, ",;");
    return !first.length || char_is_one_of(first.start[0], "#%");
}

static bool solve_lines(Call *call, Solver *solver, LineReader *lines, Totals *totals) {
    Text line;
    Error problem;
    for (LineStatus status; (status = lines_next(lines, &line, &problem)) != LINE_END;) {
        if (status == LINE_FAILED) return FAIL(&call->error, "%s", problem.message);
        if (status == LINE_READ && is_comment(line = text_trim(line))) continue;
        if (status == LINE_READ && solve_line(solver, line, call->streams.out, &problem)) {
            totals->solved++;
            totals->nodes += solver->nodes;
            continue;
        }
        if (status == LINE_READ) lines_locate(lines, &problem);
        if (totals->skipped++ < MAX_WARNINGS) warn(call->warnings, &problem);
    }
    return true;
}

static void send_json(FILE *out, Totals totals, double mean_nodes, double seconds) {
    Json json = json_begin();
    json_integer(&json, "solved", totals.solved);
    json_integer(&json, "skipped", totals.skipped);
    json_fixed(&json, "mean_nodes", mean_nodes, 1);
    json_fixed(&json, "seconds", seconds, 3);
    json_send(&json, out);
}

static bool solve_file(Call *call, Solver *solver) {
    LineReader lines;
    if (!lines_open(&lines, arguments_operand(&call->arguments, 0), &call->error)) return false;
    Totals totals = {0};
    const double started = clock_seconds();
    const bool read = solve_lines(call, solver, &lines, &totals);
    const double seconds = clock_seconds() - started, mean = (double)totals.nodes / (double)max_int64(totals.solved, 1);
    lines_close(&lines);
    if (!read) return false;

    fprintf(call->streams.err, "solved %" PRId64 " in %.1f s, with a mean of %.0f nodes\n", totals.solved, seconds,
            mean);
    if (arguments_has(&call->arguments, "json")) send_json(call->streams.out, totals, mean, seconds);
    if (totals.skipped) return FAIL(&call->error, "lines that could not be read: %" PRId64, totals.skipped);
    return totals.solved || FAIL(&call->error, "%s: it holds no position", arguments_operand(&call->arguments, 0));
}

static ExitStatus run(Call *call) {
    const BoardGame *game = call_game(call);
    if (!game) return STATUS_USAGE;
    Solver solver;
    const size_t bytes = (size_t)arguments_integer(&call->arguments, "hash", DEFAULT_COMMAND_HASH) * MEBIBYTE;
    const bool solved = solver_init(&solver, game, bytes, &call->error) && solve_file(call, &solver);
    solver_free(&solver);
    return status_of(solved);
}

static const Flag FLAGS[] = {
    {.name = "game",
     .kind = FLAG_TEXT,
     .placeholder = "G",
     .help = "a game such as connect4 or othello",
     .required = true},
    FLAG_COUNT("hash", 1, MAX_HASH, "megabytes for the table (default 256)"),
    FLAG_JSON,
    END_OF_FLAGS,
};

const Command SOLVE_COMMAND = {"solve", "FILE",    "give the exact score of the position on each line", 1, 1,
                               FLAGS,   .run = run};
