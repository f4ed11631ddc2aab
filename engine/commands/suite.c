#include "search/suite.h"

#include <float.h>
#include <inttypes.h>
#include <math.h>

#include "base/cli/progress.h"
#include "boards/chess/notation/notation.h"
#include "engine/commands/commands.h"
#include "eval/score_name.h"

static const Limits DEFAULT_LIMITS = {.has_move_time = true, .move_time = 1000};

typedef struct {
    size_t solved;
    double points, max_points;
    bool graded;
} SuiteTotals;

static void write_moves(Buffer *out, const char *label, const Board *board, const Move moves[], int count) {
    if (count) buffer_print(out, "%s", label);
    for (int i = 0; i < count; i++) buffer_print(out, " %s", move_to_san(board, moves[i]).text);
}

static void show_outcome(FILE *stream, const TestPosition *test, const SearchResult *result, Score score, bool solved) {
    const Board *board = &test->position.board;
    Buffer out = {0};
    buffer_print(&out, "%-6s line %-5" PRId64 " %-7s %7s  %s", solved ? "solved" : "missed", test->line_number,
                 move_to_san(board, search_result_best_move(result)).text, score_name(score).text, test->id);
    if (!solved) {
        write_moves(&out, "  wanted", board, test->best, test->best_count);
        write_moves(&out, "  avoid", board, test->avoided, test->avoided_count);
        if (test->mate) buffer_print(&out, "  wanted #%d", test->mate);
    }
    buffer_print(&out, "\n");
    buffer_send(&out, stream);
}

static SuiteTotals try_test_positions(const Call *call, Engine *engine, const Suite *suite) {
    SuiteTotals totals = {0};
    const double ungraded_worth = suite_top_grade(suite);
    Progress progress = progress_start(call->streams.err);
    for (size_t i = 0; i < suite->count; i++) {
        const TestPosition *test = &suite->tests[i];
        const Game game = game_from(&test->position);
        engine_clear(engine);
        const SearchRequest request = engine_request(engine, &game, call_limits(call, DEFAULT_LIMITS));
        const SearchResult result = engine_play(engine, request);

        const bool solved = test_position_is_solved(test, &result);
        totals.solved += solved;
        const double worth = test->graded_count ? test_position_top_grade(test) : ungraded_worth;
        totals.points += worth * test_position_share(test, &result);
        totals.max_points += worth;
        totals.graded |= test->graded_count > 0;
        progress_clear(&progress);
        show_outcome(call->streams.out, test, &result,
                     engine_shown_score(engine, result.lines[result.played].score, &test->position), solved);
        progress_show(&progress, (double)(i + 1) / (double)suite->count, "%zu of %zu positions", i + 1, suite->count);
    }
    progress_clear(&progress);
    return totals;
}

// Hides the error of summing fractions.
static double rounded(double points) { return round(points * 1e4) / 1e4; }

static void send_json(FILE *out, const Suite *suite, SuiteTotals totals) {
    Json json = json_begin();
    json_unsigned(&json, "solved", totals.solved);
    json_unsigned(&json, "total", suite->count);
    json_real(&json, "points", rounded(totals.points), DBL_DIG);
    json_integer(&json, "skipped", suite->skipped_lines);
    json_send(&json, out);
}

static void show_summary(const Call *call, const Suite *suite, SuiteTotals totals) {
    FILE *out = call->streams.out;
    if (suite->skipped_lines) fprintf(out, "bad lines skipped: %" PRId64 "\n", suite->skipped_lines);
    if (totals.graded) fprintf(out, "points %.15g of %.15g\n", rounded(totals.points), rounded(totals.max_points));
    fprintf(out, "solved %zu of %zu\n", totals.solved, suite->count);
    if (arguments_has(&call->arguments, "json")) send_json(out, suite, totals);
}

static const char *const USED_OPTIONS[] = {OPTIONS_OF_SEARCH,   OPTIONS_OF_PLAY, "MultiPV",
                                           "UCI_LimitStrength", "UCI_Elo",       NULL};

static ExitStatus run_suite(Call *call, Engine *engine) {
    call_uses_options(call, engine, engine_has_chooser(engine) ? PURPOSE_SPARRING : PURPOSE_PLAY, USED_OPTIONS);
    Suite suite;
    const bool loaded = suite_load(&suite, arguments_operand(&call->arguments, 0), call->warnings, &call->error);
    if (loaded) show_summary(call, &suite, try_test_positions(call, engine, &suite));
    suite_free(&suite);
    return status_of(loaded);
}

static ExitStatus run(Call *call) { return run_with_chess(call, run_suite); }

static const Flag FLAGS[] = {FLAGS_OF_SEARCH, FLAG_SEED, FLAG_JSON, END_OF_FLAGS};

const Command SUITE_COMMAND = {"suite", "FILE", "run an EPD test suite (1 s a position)", 1, 1, FLAGS, .run = run};
