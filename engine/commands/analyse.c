#include <inttypes.h>

#include "boards/chess/notation/notation.h"
#include "engine/commands/commands.h"
#include "eval/score_name.h"

static const Limits DEFAULT_LIMITS = {.has_move_time = true, .move_time = 3000};

// Earlier iterations pass too quickly to read.
enum { FIRST_SHOWN_AFTER = 50 };

typedef struct {
    const Engine *engine;
    const Position *position;
    FILE *out;
} Viewer;

static void show_lines(const Viewer *viewer, const SearchResult *result) {
    Buffer out = {0};
    for (const PvLine *line = result->lines; line < result->lines + result->multi_pv; line++) {
        const Score score = engine_shown_score(viewer->engine, line->score, viewer->position);
        buffer_print(&out, "%5d %7s %7.2f %11" PRIu64 "  ", result->depth,
                     score_name(viewer->position->board.side == WHITE ? score : -score).text,
                     (double)result->elapsed / 1000, result->nodes);
        moves_write_san(&out, viewer->position, line->pv.moves, line->pv.length);
        buffer_print(&out, "\n");
    }
    buffer_send(&out, viewer->out);
}

static void show_iteration(void *viewer, const SearchResult *result) {
    if (result->elapsed >= FIRST_SHOWN_AFTER) show_lines(viewer, result);
}

static void write_json_line(Json *json, const Viewer *viewer, const PvLine *line) {
    json_open_object(json, NULL);
    if (score_is_mate(line->score))
        json_integer(json, "mate", moves_to_mate(line->score));
    else
        json_integer(json, "cp", engine_shown_score(viewer->engine, line->score, viewer->position));
    moves_write_json(json, "san", viewer->position, line->pv.moves, line->pv.length);
    json_close_object(json);
}

static void send_json(const Viewer *viewer, const SearchResult *result) {
    const MoveName best = move_to_uci(search_result_best_move(result), viewer->engine->settings.chess960);
    Json json = json_begin();
    json_string(&json, "bestmove", text_of(best.text));
    json_integer(&json, "depth", result->depth);
    json_unsigned(&json, "nodes", result->nodes);
    json_open_array(&json, "lines");
    for (int i = 0; i < result->multi_pv; i++) write_json_line(&json, viewer, &result->lines[i]);
    json_close_array(&json);
    json_send(&json, viewer->out);
}

static const char *const USED_OPTIONS[] = {OPTIONS_OF_SEARCH, OPTIONS_OF_HASH_FILE, "MultiPV",
                                           "UCI_Chess960",    "UCI_AnalyseMode",    NULL};

static ExitStatus analyse(Call *call, Engine *engine) {
    call_uses_options(call, engine, PURPOSE_ANALYSIS, USED_OPTIONS);
    if (engine->settings.multi_pv > 1 && arguments_has(&call->arguments, "lines"))
        warn_that(engine->notices, "ignoring MultiPV: --lines overrides it");
    Position position;
    if (!call_position(call, engine->settings.chess960, &position)) return STATUS_FAILED;
    const Game game = game_from(&position);
    Viewer viewer = {engine, &position, call->streams.out};
    SearchRequest request = engine_request(engine, &game, call_limits(call, DEFAULT_LIMITS));
    request.multi_pv = (int)arguments_integer(&call->arguments, "lines", request.multi_pv);
    request.on_iteration = show_iteration;
    request.context = &viewer;

    fprintf(viewer.out, "%5s %7s %7s %11s  %s\n", "Depth", "White", "Seconds", "Nodes", "Line");
    const SearchResult result = engine_analyse(engine, request);
    const Move best = search_result_best_move(&result);
    if (best == NO_MOVE) {
        fprintf(viewer.out, "No move: it is %s.\n", position.checkers ? "checkmate" : "stalemate");
    } else {
        show_lines(&viewer, &result);
        fprintf(viewer.out, "Best move: %s\n", move_to_san(&position.board, best).text);
    }
    if (arguments_has(&call->arguments, "json")) send_json(&viewer, &result);
    return STATUS_OK;
}

static ExitStatus run(Call *call) { return run_with_chess(call, analyse); }

static const Flag FLAGS[] = {FLAG_FEN, FLAG_COUNT("lines", 1, MAX_MULTI_PV, "show this many best moves (default 1)"),
                             FLAGS_OF_SEARCH, FLAG_JSON, END_OF_FLAGS};

const Command ANALYSE_COMMAND = {"analyse", "",        "search a position (for 3 s) and show the best lines", 0, 0,
                                 FLAGS,     .run = run};
