// The library's search.
#include "engine/display.h"
#include "engine/library/state.h"
#include "engine/uci/go.h"

typedef struct {
    const Enroque *enroque;
    Listener listener;
} Reporter;

static void write_line(Json *json, const Enroque *enroque, const PvLine *line) {
    const Engine *engine = &enroque->front_end.engine;
    const Position *position = engine_uses_chess_search(engine) ? &chess_of(&enroque->state)->position : NULL;
    const Score score = position ? engine_shown_score(engine, line->score, position) : line->score;
    json_open_object(json, NULL);
    json_integer(json, score_is_mate(score) ? "mate" : "centipawns",
                 score_is_mate(score) ? moves_to_mate(score) : score);
    if (position) score_write_json(json, position->board.side == WHITE ? score : -score);
    json_boolean(json, "is_certain", line->is_certain);
    library_write_line(json, "moves", engine->settings.game->rules, enroque->state, line->pv.moves,
                       (size_t)line->pv.length);
    json_close_object(json);
}

static Json json_of(const Enroque *enroque, const SearchResult *result) {
    Json json = json_begin();
    const Move best = search_result_best_move(result);
    if (best != NO_MOVE) json_string(&json, "best_move", text_of(display_move(enroque->game->rules, best, false).text));
    json_integer(&json, "depth", result->depth);
    json_unsigned(&json, "nodes", result->nodes);
    json_integer(&json, "milliseconds", result->elapsed);
    json_open_array(&json, "lines");
    for (int i = 0; i < result->multi_pv; i++) write_line(&json, enroque, &result->lines[i]);
    json_close_array(&json);
    return json;
}

static void report_iteration(void *context, const SearchResult *result) {
    Reporter *reporter = context;
    Json json = json_of(reporter->enroque, result);
    listener_report(&reporter->listener, &json);
}

static bool read_search_moves(const Rules *rules, const State *state, Text words, MoveList *moves, Error *error) {
    moves->count = 0;
    for (Text word; (word = text_next_word(&words)).length;) {
        Move move = NO_MOVE;
        if (!rules->read_move(state, word, &move, error)) return FAIL_IN(error, "searchmoves");
        if (!move_list_contains(moves, move)) moves->moves[moves->count++] = move;
    }
    return true;
}

// The protocol passes over what it cannot use, since a client waits for its move. A caller can be told instead.
static bool read_limits(Enroque *enroque, const char *text, Limits *limits, MoveList *moves) {
    const Rules *rules = enroque->game->rules;
    Error *error = &enroque->error;
    Go go;
    if (!go_parse(text_of(text ? text : ""), &go, error)) return false;
    if (go.skipped.count) return FAIL(error, "\"%.*s\" is not a limit", TEXT_QUOTED(go.skipped.first));
    if (go.ponder || go.numbers[GO_PERFT].given) return FAIL(error, "ponder and perft are for the protocol only");
    if (rules_await_roll(rules, &enroque->state)) return FAIL(error, "a roll is due: play it as a move");
    *limits = go_limits(&go, rules->turn(&enroque->state));
    limits->start = clock_now();
    return read_search_moves(rules, &enroque->state, go.search_moves, moves, error);
}

SearchRequest library_request(const Enroque *enroque, Limits limits) {
    return engine_request_for_state(&enroque->front_end.engine, &enroque->state, limits);
}

SearchResult library_search(Enroque *enroque, SearchRequest request) {
    Engine *engine = &enroque->front_end.engine;
    return engine_takes_as_analysis(engine, &request.limits) ? engine_analyse(engine, request)
                                                             : engine_play(engine, request);
}

const char *enroque_search(Enroque *enroque, const char *text, EnroqueCallback *callback, void *context) {
    library_begin(enroque);
    Limits limits;
    MoveList search_moves;
    if (!read_limits(enroque, text, &limits, &search_moves)) return library_fail(enroque);
    if (!callback && limits_are_open(&limits))
        return FAIL_WITH(library_fail(enroque), &enroque->error,
                         "a search without a limit needs a callback to stop it");

    Reporter reporter = {.enroque = enroque};
    listener_start(&reporter.listener, callback, context);
    SearchRequest request = library_request(enroque, limits);
    request.search_moves = &search_moves;
    request.signals = &reporter.listener.signals;
    request.on_iteration = callback ? report_iteration : NULL;
    request.context = &reporter;
    const SearchResult result = library_search(enroque, request);
    Json json = json_of(enroque, &result);
    front_end_conclude_search(&enroque->front_end, true);
    return library_return(enroque, &json);
}
