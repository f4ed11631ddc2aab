#include <inttypes.h>

#include "base/files/lines.h"
#include "engine/commands/commands.h"
#include "search/solver/solver.h"

enum { DEFAULT_COMMAND_HASH = 256 };

typedef struct {
    int64_t solved, skipped;
} Totals;

// Best first, as in "3:18".
static void write_move_values(Buffer *out, const Solver *solver, const State *state) {
    const Rules *rules = solver->game->rules;
    MoveList legal;
    rules->list_moves(state, &legal);
    NodeBounds sorted = {0};
    for (int i = 0; i < legal.count; i++) {
        State next;
        rules->play(&next, state, legal.moves[i]);
        node_bounds_add(&sorted, legal.moves[i], -solver_value(solver, &next));
    }
    for (int i = 0; i < sorted.move_count; i++)
        buffer_print(out, " %s:%d", rules->format_move(sorted.moves[i]).text, sorted.move_scores[i]);
}

// What follows the position, such as its known score, is ignored.
static bool solve_line(const Call *call, Solver *solver, Text line, Error *error) {
    const Rules *rules = solver->game->rules;
    Text rest = line;
    State state = rules_start(rules);
    if (!text_is(line, "startpos") && !rules->read(&rest, &state, error)) return false;
    // Earlier entries are ignored, so that the move and the node count do not depend on earlier lines.
    solver->oldest_age = solver->age = solver->age % LAST_SOLVER_AGE + 1;
    const Score value = solver_value(solver, &state);
    const Move best = solver_best_move(solver, &state, value);
    Buffer answer = {0};
    rules->write(&state, &answer);
    buffer_print(&answer, " %d %s", value, best == NO_MOVE ? "none" : rules->format_move(best).text);
    if (arguments_has(&call->arguments, "all-moves")) write_move_values(&answer, solver, &state);
    buffer_print(&answer, "\n");
    buffer_send(&answer, call->streams.out);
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
        if (status == LINE_READ && solve_line(call, solver, line, &problem)) {
            totals->solved++;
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
    const double seconds = clock_seconds() - started,
                 mean = (double)solver->counter->nodes / (double)max_int64(totals.solved, 1);
    lines_close(&lines);
    if (!read) return false;

    fprintf(call->streams.err, "solved %" PRId64 " in %.1f s, with a mean of %.0f nodes\n", totals.solved, seconds,
            mean);
    if (arguments_has(&call->arguments, "json")) send_json(call->streams.out, totals, mean, seconds);
    if (totals.skipped) return FAIL(&call->error, "lines that could not be read: %" PRId64, totals.skipped);
    return totals.solved || FAIL(&call->error, "%s: it holds no position", arguments_operand(&call->arguments, 0));
}

static bool require_solver(const BoardGame *game, Error *error) {
    if (game->hooks) return true;
    Buffer solvable = {0};
    for (const BoardGame *other = BOARD_GAMES; other < BOARD_GAMES + BOARD_GAME_COUNT; other++)
        if (other->hooks) buffer_print(&solvable, "%s%s", solvable.size ? ", " : "", other->rules->name);
    error_set(error, "%s cannot be solved: choose from %s", game->rules->name, buffer_text(&solvable).start);
    buffer_free(&solvable);
    return false;
}

static bool create_table(Call *call, Buckets *table) {
    const size_t bytes = (size_t)arguments_integer(&call->arguments, "hash", DEFAULT_COMMAND_HASH) * MEBIBYTE;
    Pool *pool = pool_create(1, &call->error);
    const bool is_ready = pool && buckets_resize(table, bytes, &call->error);
    if (is_ready) buckets_clear(table, pool);
    pool_destroy(pool);
    return is_ready;
}

static ExitStatus run(Call *call) {
    SearchControl unlimited = {.time_limits = {NO_DEADLINE, NO_DEADLINE}};
    NodeCounter counter = node_counter_start(&unlimited, false);
    Solver solver = {.game = call_game(call), .counter = &counter, .node_limit = UINT64_MAX};
    if (!solver.game) return STATUS_USAGE;
    const bool solved =
        require_solver(solver.game, &call->error) && create_table(call, &solver.table) && solve_file(call, &solver);
    buckets_free(&solver.table);
    return status_of(solved);
}

static const Flag FLAGS[] = {
    {.name = "game",
     .kind = FLAG_TEXT,
     .placeholder = "G",
     .help = "a game such as connect4 or othello",
     .required = true},
    FLAG_TOGGLE("all-moves", "add the score of every move"),
    FLAG_COUNT("hash", 1, MAX_HASH, "megabytes for the table (default 256)"),
    FLAG_JSON,
    END_OF_FLAGS,
};

const Command SOLVE_COMMAND = {
    "solve", "FILE", "give the exact score and a best move for each line's position", 1, 1, FLAGS, .run = run};
