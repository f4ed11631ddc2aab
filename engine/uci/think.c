#include "engine/uci/think.h"

#include <inttypes.h>

#include "boards/chess/notation.h"
#include "engine/display.h"
#include "engine/uci/go.h"

// Once a mate is found, iterations race by, and some GUIs hang on such a burst of lines.
enum { ALWAYS_SHOWN_DEPTH = 24, REPORT_INTERVAL = 100 };

typedef struct {
    const Session *session;
    Milliseconds last_shown;
} Reporter;

static void write_line(Buffer *out, const Session *session, const Report *report, int index, int permille_used) {
    const Line *line = &report->lines[index];
    buffer_print(out, "info depth %d seldepth %d multipv %d score ", report->depth, report->selective_depth, index + 1);
    if (score_is_mate(line->score))
        buffer_print(out, "mate %d", moves_to_mate(line->score));
    else
        buffer_print(out, "cp %d", engine_shown_score(session->engine, line->score, &session->game.position));
    if (line->bound != BOUND_EXACT) buffer_print(out, " %sbound", line->bound == BOUND_LOWER ? "lower" : "upper");
    if (session->engine->settings.shows_wdl) {
        const Prospects prospects = engine_prospects(session->engine, line, &session->game.position);
        buffer_print(out, " wdl %d %d %d", prospects.wins, prospects.draws, prospects.losses);
    }

    const uint64_t speed = report->nodes * 1000 / (uint64_t)max_int64(report->elapsed, 1);
    buffer_print(out, " nodes %" PRIu64 " nps %" PRIu64 " hashfull %d", report->nodes, speed, permille_used);
    if (session->engine->tablebase_pieces) buffer_print(out, " tbhits %" PRIu64, report->probes);
    buffer_print(out, " time %" PRId64 "%s", report->elapsed, line->variation.length ? " pv" : "");
    for (int i = 0; i < line->variation.length; i++)
        buffer_print(out, " %s", move_to_uci(line->variation.moves[i], session->engine->settings.chess960).text);
    buffer_print(out, "\n");
}

static void show_report(const Session *session, const Report *report) {
    const int permille_used = searcher_permille_used(session->engine->searcher);
    Buffer out = {0};
    for (int i = 0; i < report->line_count; i++) write_line(&out, session, report, i, permille_used);
    session_send(session, &out);
}

static void show_iteration(void *context, const Report *report) {
    Reporter *reporter = context;
    if (report->depth > ALWAYS_SHOWN_DEPTH && report->elapsed < reporter->last_shown + REPORT_INTERVAL) return;
    reporter->last_shown = report->elapsed;
    show_report(reporter->session, report);
}

static void answer(Session *session, const Variation *best) {
    const bool chess960 = session->engine->settings.chess960;
    Buffer out = {0};
    buffer_print(&out, "bestmove %s", move_to_uci(best->length > 0 ? best->moves[0] : NO_MOVE, chess960).text);
    if (best->length > 1) buffer_print(&out, " ponder %s", move_to_uci(best->moves[1], chess960).text);
    buffer_print(&out, "\n");
    session_send(session, &out);
}

static void read_search_moves(const Session *session, Text words, MoveList *only) {
    only->count = 0;
    Error error;
    bool all_good = true;
    for (Text word; (word = text_next_word(&words)).length;) {
        Move move = NO_MOVE;
        if (text_is(word, "0000")) continue;
        if (!move_from_uci(&session->game.position.board, word, &move, &error))
            all_good = FAIL_IN(&error, "searchmoves");
        else if (!move_list_contains(only, move))
            only->moves[only->count++] = move;
    }
    if (!all_good) session_complain(session, &error);
}

static void search_position(Session *session, const Task *task, const Go *go) {
    MoveList only;
    read_search_moves(session, go->search_moves, &only);
    Reporter reporter = {.session = session};
    SearchRequest request =
        engine_request(session->engine, &session->game, go_limits(go, session->game.position.board.side));
    // The client's clock runs from when it asked, unless it is a script that asked ahead.
    request.limits.start = max_int64(task->received, session->last_answer);
    request.only = &only;
    request.signals = &task->signals;
    request.on_iteration = show_iteration;
    request.context = &reporter;

    const bool is_analysis = session->engine->settings.analyses || go->infinite || limits_are_open(&request.limits);
    const Report report =
        is_analysis ? engine_analyse(session->engine, request) : engine_play(session->engine, request);
    show_report(session, &report);
    if (inbox_await_release(&session->inbox, go->infinite)) show_report(session, &report);
    answer(session, &report.lines[0].variation);
}

static bool count_leaves(const Session *session, const Task *task, int64_t depth, Error *error) {
    if (depth < 0 || depth > MAX_PERFT_DEPTH) return FAIL(error, "perft takes a depth from 0 to %d", MAX_PERFT_DEPTH);
    Perft perft;
    if (!perft_init(&perft, searcher_thread_count(session->engine->searcher), 0, error)) return false;
    perft.stop = &task->signals.stop;
    PerftResult result;
    const bool counted = perft_count(&perft, &session->game.position, (int)depth, &result);
    perft_free(&perft);
    if (!counted) return FAIL(error, "perft was stopped before it finished");

    Buffer out = {0};
    display_division(&out, &result, session->engine->settings.chess960);
    buffer_print(&out, "Nodes searched: %" PRIu64 "\n", result.total);
    session_send(session, &out);
    return true;
}

static void think(Session *session, const Task *task) {
    Go go;
    Error error;
    if (!go_parse(task->arguments, &go, &error)) session_complain(session, &error);

    if (!session_require_position(session)) {
        inbox_await_release(&session->inbox, go.infinite && !go.numbers[GO_PERFT].given);
        answer(session, &(Variation){0});
    } else if (!go.numbers[GO_PERFT].given) {
        search_position(session, task, &go);
    } else if (!count_leaves(session, task, go.numbers[GO_PERFT].value, &error)) {
        session_complain(session, &error);
    }
    session->last_answer = clock_now();
}

Task *think_task(Text arguments) {
    Go go;
    Error reported_later;
    go_parse(arguments, &go, &reported_later);
    if (go.numbers[GO_PERFT].given) return task_create(think, TASK_MEASUREMENT, arguments);

    const Limits limits = go_limits(&go, WHITE);
    const bool is_open = go.infinite || limits_are_open(&limits);
    Task *task = task_create(think, go.ponder ? TASK_PONDER : is_open ? TASK_OPEN_SEARCH : TASK_SEARCH, arguments);
    if (task) task->open_after_hit = is_open;
    return task;
}
