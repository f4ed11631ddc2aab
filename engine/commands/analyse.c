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

static void show_lines(const Viewer *viewer, const SearchResult *search_result) {
    Buffer out = {0};
    for (const PvLine *line = search_result->lines; line < search_result->lines + search_result->multi_pv; line++) {
        const Score score = engine_shown_score(viewer->engine, line->score, viewer->position);
        buffer_print(&out, "%5d %7s %7.2f %11" PRIu64 "  ", search_result->depth,
                     display_score(viewer->position->board.side == WHITE ? score : -score).text,
                     (double)search_result->elapsed / 1000, search_result->nodes);
        moves_write_san(&out, viewer->position, line->pv.moves, line->pv.length);
        buffer_print(&out, "\n");
    }
    buffer_send(&out, viewer->out);
}

static void show_iteration(void *viewer, const SearchResult *search_result) {
    if (search_result->elapsed >= FIRST_SHOWN_AFTER) show_lines(viewer, search_result);
}

static void write_json(const Viewer *viewer, const SearchResult *search_result) {
    Buffer out = {0};
    buffer_print(&out, "{\"bestmove\": \"%s\", \"depth\": %d, \"nodes\": %" PRIu64 ", \"lines\": [",
                 move_to_uci(search_result_best_move(search_result), viewer->engine->settings.chess960).text,
                 search_result->depth, search_result->nodes);
    for (int i = 0; i < search_result->multi_pv; i++) {
        const PvLine *line = &search_result->lines[i];
        const bool is_mate = score_is_mate(line->score);
        buffer_print(&out, "%s{\"%s\": %d, \"san\": \"", i ? ", " : "", is_mate ? "mate" : "cp",
                     is_mate ? moves_to_mate(line->score)
                             : engine_shown_score(viewer->engine, line->score, viewer->position));
        moves_write_san(&out, viewer->position, line->pv.moves, line->pv.length);
        buffer_print(&out, "\"}");
    }
    buffer_print(&out, "]}\n");
    buffer_send(&out, viewer->out);
}

static const char *const USED_OPTIONS[] = {OPTIONS_OF_SEARCH, OPTIONS_OF_SAVED_TABLE, "MultiPV",
                                           "UCI_Chess960",    "UCI_AnalyseMode",      NULL};

static ExitStatus analyse(Call *call, Engine *engine) {
    call_uses_options(call, engine, PURPOSE_ANALYSIS, USED_OPTIONS);
    if (engine->settings.multi_pv > 1 && arguments_has(&call->arguments, "lines"))
        warn_that(engine->notices, "ignoring MultiPV: --lines overrides it");
    Position position;
    if (!call_position(call, engine->settings.chess960, &position)) return STATUS_FAILED;
    Game game;
    game_start(&game, &position);
    Viewer viewer = {engine, &position, call->streams.out};
    SearchRequest request = engine_request(engine, &game, call_limits(call, DEFAULT_LIMITS));
    request.multi_pv = (int)arguments_integer(&call->arguments, "lines", request.multi_pv);
    request.on_iteration = show_iteration;
    request.context = &viewer;

    fprintf(viewer.out, "%5s %7s %7s %11s  %s\n", "Depth", "White", "Seconds", "Nodes", "Line");
    const SearchResult search_result = engine_analyse(engine, request);
    const Move best = search_result_best_move(&search_result);
    if (best == NO_MOVE) {
        fprintf(viewer.out, "No move: it is %s.\n", position.checkers ? "checkmate" : "stalemate");
    } else {
        show_lines(&viewer, &search_result);
        fprintf(viewer.out, "Best move: %s\n", move_to_san(&position.board, best).text);
    }
    if (arguments_has(&call->arguments, "json")) write_json(&viewer, &search_result);
    return STATUS_OK;
}

static ExitStatus run(Call *call) { return run_with_chess(call, analyse); }

static const Flag FLAGS[] = {FLAG_FEN, FLAG_COUNT("lines", 1, MAX_MULTI_PV, "show this many best moves (default 1)"),
                             FLAGS_OF_SEARCH, FLAG_JSON, END_OF_FLAGS};

const Command ANALYSE_COMMAND = {"analyse", "", "search a position (for 3 s) and show the best lines", 0, 0,
                                 FLAGS,     run};
