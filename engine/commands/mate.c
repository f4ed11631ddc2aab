#include <inttypes.h>

#include "base/files/file.h"
#include "boards/chess/movegen.h"
#include "engine/commands/commands.h"
#include "engine/mate_report.h"
#include "search/suite.h"

enum { DEFAULT_SECONDS = 20 };

typedef struct {
    Call *call;
    Engine *engine;
    MateSolution *solution;
    Json json;
    int64_t count, solved, cooked;
} Solving;

static bool solve(Solving *solving, const Position *position, int stipulated, Text id, Error *error) {
    const Arguments *arguments = &solving->call->arguments;
    const MateProblem problem = {*position, (int)arguments_integer(arguments, "moves", abs(stipulated)),
                                 (Milliseconds)(1000 * arguments_real(arguments, "seconds", DEFAULT_SECONDS))};
    if (problem.moves > MAX_MATE_MOVES) return FAIL(error, "a mate in more than %d moves is too long", MAX_MATE_MOVES);
    if (!movegen_count(&position->board)) return FAIL(error, "the position has no legal move");
    Engine *engine = solving->engine;
    MateSolution *solution = solving->solution;
    engine_clear(engine);
    mate_problem_solve(&problem, engine->searcher, engine_request(engine, NULL, (Limits){0}), solution);

    const Fen fen = fen_format(position, FEN_X);
    Buffer out = {0};
    buffer_print(&out, "%s%s%s%.*s\n", solving->count ? "\n" : "", fen.text, id.length ? "  " : "", TEXT_WHOLE(id));
    mate_report_write(&out, position, solution);
    buffer_send(&out, solving->call->streams.out);

    json_open_object(&solving->json, NULL);
    json_string(&solving->json, "fen", text_of(fen.text));
    mate_report_write_json(&solving->json, position, solution);
    json_close_object(&solving->json);
    solving->count++;
    solving->solved += solution->outcome == PROBLEM_MATES || solution->outcome == PROBLEM_IS_MATED;
    solving->cooked += solution->cooks.count > 0;
    return true;
}

static bool solve_record(void *solving, const Epd *epd, Error *error) {
    int moves = 0;
    Text id = text_of("");
    epd_find(epd, "id", &id);
    return suite_read_mate(epd, &moves, error) && solve(solving, &epd->position, moves, id, error);
}

static bool solve_file(Solving *solving, const char *path) {
    Call *call = solving->call;
    LineReader lines;
    EpdCounts counts;
    const bool read = lines_open(&lines, path, &call->error) &&
                      epd_read(&lines, solve_record, solving, call->warnings, &counts, &call->error);
    lines_close(&lines);
    if (!read) return false;
    fprintf(call->streams.out, "\nsolved %" PRId64 " of %" PRId64 ", and cooked %" PRId64 "\n", solving->solved,
            solving->count, solving->cooked);
    if (counts.skipped) fprintf(call->streams.out, "bad lines skipped: %" PRId64 "\n", counts.skipped);
    return true;
}

// No path that people use has a slash between each of eight ranks.
static bool is_fen(const char *operand) {
    return text_count_of(text_of(operand), "/") >= RANK_8 && strchr(operand, ' ') && !file_exists(operand);
}

static bool solve_all(Solving *solving) {
    Call *call = solving->call;
    const char *operand = arguments_operand(&call->arguments, 0);
    if (operand && !is_fen(operand)) return solve_file(solving, operand);
    Epd epd = {.operations = text_of("")};
    const bool read = operand ? epd_parse(text_of(operand), &epd, &call->error)
                              : call_position(call, solving->engine->settings.chess960, &epd.position);
    return read && solve_record(solving, &epd, &call->error);
}

static const char *const USED_OPTIONS[] = {"Hash", "Threads", "UCI_Chess960", NULL};

static ExitStatus solve_problems(Call *call, Engine *engine) {
    if (arguments_operand_count(&call->arguments) + arguments_has(&call->arguments, "fen") != 1)
        return FAIL_WITH(STATUS_USAGE, &call->error, "give either a FEN or an EPD file");
    call_uses_options(call, engine, PURPOSE_ANALYSIS, USED_OPTIONS);
    Solving solving = {.call = call, .engine = engine, .solution = malloc(sizeof(MateSolution)), .json = json_begin()};
    json_open_array(&solving.json, "problems");
    const bool solved = (solving.solution || FAIL(&call->error, "out of memory")) && solve_all(&solving);
    json_close_array(&solving.json);
    if (solved && arguments_has(&call->arguments, "json"))
        json_send(&solving.json, call->streams.out);
    else
        json_discard(&solving.json);
    free(solving.solution);
    return status_of(solved);
}

static ExitStatus run(Call *call) { return run_with_chess(call, solve_problems); }

static const Flag FLAGS[] = {
    FLAG_STRING("fen", "FEN", "the position, or - to read it"),
    FLAG_COUNT("moves", 1, MAX_MATE_MOVES, "mate in this many moves (default: the record's, or the shortest found)"),
    FLAG_NUMBER("seconds", 0.01, 1e9, "the most time for each problem (default 20)"),
    FLAG_THREADS,
    FLAG_COUNT("hash", 1, MAX_HASH, "megabytes for the table (default 16)"),
    FLAG_OPTION,
    FLAG_JSON,
    END_OF_FLAGS,
};

const Command MATE_COMMAND = {"mate", "[FEN|FILE]", "solve mate problems: the key, the variations and any cooks", 0, 1,
                              FLAGS,  .run = run};
