#include <inttypes.h>

#include "boards/chess/notation/notation.h"
#include "engine/commands/commands.h"
#include "engine/display.h"
#include "eval/score_name.h"

static const Limits DEFAULT_LIMITS = {.has_move_time = true, .move_time = 3000};

// Earlier iterations pass too quickly to read.
enum { FIRST_SHOWN_AFTER = 50 };

typedef struct {
    const Engine *engine;
    const Rules *rules;
    const Position *position; // NULL unless the game is chess.
    FILE *out;
} Viewer;

static Score shown_score(const Viewer *viewer, Score score) {
    return engine_uses_chess_search(viewer->engine) ? engine_shown_score(viewer->engine, score, viewer->position)
                                                    : score;
}

static bool has_proved_result(const Viewer *viewer, const PvLine *line) {
    return viewer->rules->plays_for_points && abs(line->score) >= SCORE_CERTAIN;
}

// Chess is scored for White, and other games for the side to move.
static ScoreName name_score(const Viewer *viewer, const PvLine *line) {
    const Score score = shown_score(viewer, line->score);
    if (viewer->position) return score_name(viewer->position->board.side == WHITE ? score : -score);
    if (line->is_certain && score == SCORE_DRAW) return (ScoreName){"draw"};
    return score_name(has_proved_result(viewer, line) ? score % SCORE_CERTAIN : score);
}

static const char *const BOUND_NAMES[] = {[BOUND_LOWER] = "lower", [BOUND_UPPER] = "upper", [BOUND_EXACT] = NULL};

static void write_remarks(Buffer *out, const Viewer *viewer, const PvLine *line) {
    if (viewer->position || line->is_certain) return;
    if (has_proved_result(viewer, line)) buffer_print(out, " (a proved %s)", line->score > 0 ? "win" : "loss");
    if (BOUND_NAMES[line->bound]) buffer_print(out, " (%s bound)", BOUND_NAMES[line->bound]);
}

static void write_moves(Buffer *out, const Viewer *viewer, const PrincipalVariation *pv) {
    if (viewer->position)
        moves_write_san(out, viewer->position, pv->moves, pv->length);
    else
        for (int i = 0; i < pv->length; i++)
            buffer_print(out, "%s%s", i ? " " : "", viewer->rules->format_move(pv->moves[i]).text);
}

static void show_lines(const Viewer *viewer, const SearchResult *result) {
    Buffer out = {0};
    for (const PvLine *line = result->lines; line < result->lines + result->multi_pv; line++) {
        const bool is_solved = line->is_certain && !viewer->position;
        if (is_solved)
            buffer_print(&out, "exact");
        else
            buffer_print(&out, "%5d", result->depth);
        buffer_print(&out, " %7s %7.2f %11" PRIu64 "  ", name_score(viewer, line).text, (double)result->elapsed / 1000,
                     result->nodes);
        write_moves(&out, viewer, &line->pv);
        write_remarks(&out, viewer, line);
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
        json_integer(json, "cp", shown_score(viewer, line->score));
    if (viewer->position) {
        moves_write_json(json, "san", viewer->position, line->pv.moves, line->pv.length);
    } else {
        json_boolean(json, "is_certain", line->is_certain);
        if (BOUND_NAMES[line->bound]) json_string(json, "bound", text_of(BOUND_NAMES[line->bound]));
        json_open_array(json, "moves");
        for (int i = 0; i < line->pv.length; i++)
            json_string(json, NULL, text_of(viewer->rules->format_move(line->pv.moves[i]).text));
        json_close_array(json);
    }
    json_close_object(json);
}

static void send_json(const Viewer *viewer, const SearchResult *result) {
    const MoveName best =
        display_move(viewer->rules, search_result_best_move(result), viewer->engine->settings.chess960);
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
    const BoardGame *game = engine->settings.game;
    State state;
    if (!call_state(call, game, engine->settings.chess960, &state)) return STATUS_FAILED;
    if (rules_await_roll(game->rules, &state))
        return FAIL_WITH(STATUS_FAILED, &call->error, "a roll is due: add it to the position");
    const Position *position = board_game_is_chess(game) ? &chess_of(&state)->position : NULL;
    Viewer viewer = {engine, game->rules, position, call->streams.out};
    SearchRequest request = engine_request_for_state(engine, &state, call_limits(call, DEFAULT_LIMITS));
    request.multi_pv = (int)arguments_integer(&call->arguments, "lines", request.multi_pv);
    request.on_iteration = show_iteration;
    request.context = &viewer;

    fprintf(viewer.out, "%5s %7s %7s %11s  %s\n", "Depth",
            position ? "White" : game->rules->players[game->rules->turn(&state)], "Seconds", "Nodes", "Line");
    const SearchResult result = engine_analyse(engine, request);
    const Move best = search_result_best_move(&result);
    if (best == NO_MOVE) {
        fprintf(viewer.out, "No move: %s.\n",
                !position            ? "the game is over"
                : position->checkers ? "it is checkmate"
                                     : "it is stalemate");
    } else {
        show_lines(&viewer, &result);
        fprintf(viewer.out, "Best move: %s\n", rules_format_human_move(game->rules, &state, best).text);
    }
    if (arguments_has(&call->arguments, "json")) send_json(&viewer, &result);
    return STATUS_OK;
}

static ExitStatus run(Call *call) { return run_with_engine(call, analyse); }

static const Flag FLAGS[] = {
    FLAG_GAME,       FLAG_FEN,  FLAG_COUNT("lines", 1, MAX_MULTI_PV, "show this many best moves (default 1)"),
    FLAGS_OF_SEARCH, FLAG_JSON, END_OF_FLAGS};

const Command ANALYSE_COMMAND = {"analyse", "",        "search a position (for 3 s) and show the best lines", 0, 0,
                                 FLAGS,     .run = run};
