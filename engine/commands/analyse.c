#include <inttypes.h>

#include "boards/chess/notation.h"
#include "engine/commands/commands.h"
#include "engine/display.h"

static const Limits DEFAULT_LIMITS = {.has_move_time = true, .move_time = 3000};

// Earlier iterations pass too quickly to read.
enum { FIRST_SHOWN_AFTER = 50 };

typedef struct {
    const Engine *engine;
    const Position *position;
    FILE *out;
} Viewer;

static void show_lines(const Viewer *viewer, const Report *report) {
    Buffer out = {0};
    for (const Line *line = report->lines; line < report->lines + report->line_count; line++) {
        const Score score = engine_shown_score(viewer->engine, line->score, viewer->position);
        buffer_print(&out, "%5d %7s %7.2f %11" PRIu64 "  ", report->depth,
                     display_score(viewer->position->board.side == WHITE ? score : -score).text,
                     (double)report->elapsed / 1000, report->nodes);
        moves_write_san(&out, viewer->position, line->variation.moves, line->variation.length);
        buffer_print(&out, "\n");
    }
    buffer_send(&out, viewer->out);
}

static void show_iteration(void *viewer, const Report *report) {
    if (report->elapsed >= FIRST_SHOWN_AFTER) show_lines(viewer, report);
}

static void write_json(const Viewer *viewer, const Report *report) {
    Buffer out = {0};
    buffer_print(&out, "{\"bestmove\": \"%s\", \"depth\": %d, \"nodes\": %" PRIu64 ", \"lines\": [",
                 move_to_uci(report_best_move(report), viewer->engine->settings.chess960).text, report->depth,
                 report->nodes);
    for (int i = 0; i < report->line_count; i++) {
        const Line *line = &report->lines[i];
        const bool is_mate = score_is_mate(line->score);
        buffer_print(&out, "%s{\"%s\": %d, \"san\": \"", i ? ", " : "", is_mate ? "mate" : "cp",
                     is_mate ? moves_to_mate(line->score)
                             : engine_shown_score(viewer->engine, line->score, viewer->position));
        moves_write_san(&out, viewer->position, line->variation.moves, line->variation.length);
        buffer_print(&out, "\"}");
    }
    buffer_print(&out, "]}\n");
    buffer_send(&out, viewer->out);
}

static const char *const USED_OPTIONS[] = {OPTIONS_OF_SEARCH, OPTIONS_OF_SAVED_TABLE, "MultiPV",
                                           "UCI_Chess960",    "UCI_AnalyseMode",      NULL};

static ExitStatus analyse(Call *call, Engine *engine) {
    call_uses_options(call, engine, PURPOSE_ANALYSIS, USED_OPTIONS);
    if (engine->settings.line_count > 1 && arguments_has(&call->arguments, "lines"))
        warn_that(engine->notices, "ignoring MultiPV: --lines overrides it");
    Position position;
    if (!call_position(call, engine->settings.chess960, &position)) return STATUS_FAILED;
    Game game;
    game_start(&game, &position);
    Viewer viewer = {engine, &position, call->streams.out};
    SearchRequest request = engine_request(engine, &game, call_limits(call, DEFAULT_LIMITS));
    request.line_count = (int)arguments_integer(&call->arguments, "lines", request.line_count);
    request.on_iteration = show_iteration;
    request.context = &viewer;

    fprintf(viewer.out, "%5s %7s %7s %11s  %s\n", "Depth", "White", "Seconds", "Nodes", "Line");
    const Report report = engine_analyse(engine, request);
    const Move best = report_best_move(&report);
    if (best == NO_MOVE) {
        fprintf(viewer.out, "No move: it is %s.\n", position.checkers ? "checkmate" : "stalemate");
    } else {
        show_lines(&viewer, &report);
        fprintf(viewer.out, "Best move: %s\n", move_to_san(&position.board, best).text);
    }
    if (arguments_has(&call->arguments, "json")) write_json(&viewer, &report);
    return STATUS_OK;
}

static ExitStatus run(Call *call) { return run_with_chess(call, analyse); }

static const Flag FLAGS[] = {FLAG_FEN, FLAG_COUNT("lines", 1, MAX_LINES, "show this many best moves (default 1)"),
                             FLAGS_OF_SEARCH, FLAG_JSON, END_OF_FLAGS};

const Command ANALYSE_COMMAND = {"analyse", "", "search a position (for 3 s) and show the best lines", 0, 0,
                                 FLAGS,     run};
