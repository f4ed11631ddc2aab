#include "engine/uci/go_search.h"

#include <inttypes.h>

#include "engine/display.h"
#include "engine/uci/go.h"
#include "engine/uci/position.h"

// Once a mate is found, iterations race by, and some GUIs hang on such a burst of lines.
enum { ALWAYS_SHOWN_DEPTH = 24, REPORT_INTERVAL = 100 };
// Until then, iterations follow each other so fast that the moves and bounds within them would only flood the GUI.
enum { DETAILS_AFTER = 3000 };

typedef struct {
    const UciSession *session;
    Milliseconds last_shown;
    Score last_score;
} Reporter;

static const Rules *rules_of(const UciSession *session) { return session->engine->settings.game->rules; }
static bool plays_chess(const UciSession *session) { return board_game_is_chess(session->engine->settings.game); }

static MoveName name_of(const UciSession *session, Move move) {
    return display_move(rules_of(session), move, session->engine->settings.chess960);
}

// Only the chess search has a model of what its scores mean.
static void write_score(Buffer *out, const UciSession *session, const PvLine *line) {
    const Engine *engine = session->engine;
    const Position *position = engine_uses_chess_search(engine) ? &chess_of(&session->state)->position : NULL;
    if (score_is_mate(line->score))
        buffer_print(out, "mate %d", moves_to_mate(line->score));
    else
        buffer_print(out, "cp %d", position ? engine_shown_score(engine, line->score, position) : line->score);
    if (line->bound != BOUND_EXACT) buffer_print(out, " %sbound", line->bound == BOUND_LOWER ? "lower" : "upper");
    if (position && engine->settings.shows_wdl) {
        const WdlPermille wdl = engine_wdl(engine, line, position);
        buffer_print(out, " wdl %d %d %d", wdl.wins, wdl.draws, wdl.losses);
    }
}

static void write_info_line(Buffer *out, const UciSession *session, const SearchResult *result, int index,
                            int hashfull) {
    const PvLine *line = &result->lines[index];
    buffer_print(out, "info depth %d seldepth %d multipv %d score ", result->depth, result->selective_depth, index + 1);
    write_score(out, session, line);
    const uint64_t nps = result->nodes * 1000 / (uint64_t)max_int64(result->elapsed, 1);
    buffer_print(out, " nodes %" PRIu64 " nps %" PRIu64 " hashfull %d", result->nodes, nps, hashfull);
    if (session->engine->tablebase_pieces) buffer_print(out, " tbhits %" PRIu64, result->probes);
    buffer_print(out, " time %" PRId64 "%s", result->elapsed, line->pv.length ? " pv" : "");
    for (int i = 0; i < line->pv.length; i++) buffer_print(out, " %s", name_of(session, line->pv.moves[i]).text);
    buffer_print(out, "\n");
}

static void show_result(const UciSession *session, const SearchResult *result) {
    const int hashfull = searcher_hashfull(session->engine->searcher);
    Buffer out = {0};
    for (int i = 0; i < result->multi_pv; i++) write_info_line(&out, session, result, i, hashfull);
    uci_session_send(session, &out);
}

static void show_iteration(void *context, const SearchResult *result) {
    Reporter *reporter = context;
    const Score score = result->lines[0].score;
    const bool is_new_mate = score_is_mate(score) && score != reporter->last_score;
    if (!is_new_mate && result->depth > ALWAYS_SHOWN_DEPTH && result->elapsed < reporter->last_shown + REPORT_INTERVAL)
        return;
    reporter->last_score = score;
    // A bound must not hold back the exact score that follows it.
    if (result->lines[0].bound == BOUND_EXACT || score_is_mate(score)) reporter->last_shown = result->elapsed;
    show_result(reporter->session, result);
}

static void show_root_move(void *context, int depth, Move move, int number) {
    const Reporter *reporter = context;
    Buffer out = {0};
    buffer_print(&out, "info depth %d currmove %s currmovenumber %d\n", depth, name_of(reporter->session, move).text,
                 number);
    uci_session_send(reporter->session, &out);
}

static void send_bestmove(UciSession *session, const PrincipalVariation *best) {
    Buffer out = {0};
    buffer_print(&out, "bestmove %s", name_of(session, best->length > 0 ? best->moves[0] : NO_MOVE).text);
    // Cutegames hangs on a ponder move, in UCI as in UGI.
    if (best->length > 1 && plays_chess(session) && !session->speaks_ugi && !session->engine->settings.refuses_ponder)
        buffer_print(&out, " ponder %s", name_of(session, best->moves[1]).text);
    buffer_print(&out, "\n");
    uci_session_send(session, &out);
}

// Nothing marks the end of the list, so a word without a digit is taken for an unknown one and not for a bad move.
static bool has_digit(Text word) { return text_count_of(word, "0123456789") > 0; }

static void read_search_moves(const UciSession *session, Text words, MoveList *search_moves) {
    search_moves->count = 0;
    Error error, cause;
    Skipped skipped = {0};
    bool all_good = true;
    for (Text word; (word = text_next_word(&words)).length;) {
        Move move = NO_MOVE;
        if (text_is(word, "0000")) continue;
        if (rules_of(session)->read_move(&session->state, word, &move, &cause)) {
            if (!move_list_contains(search_moves, move)) search_moves->moves[search_moves->count++] = move;
        } else if (has_digit(word)) {
            all_good = FAIL(&error, "searchmoves: %s", cause.message);
        } else {
            skipped_add(&skipped, word);
        }
    }
    skipped_report(&skipped, session->engine->notices);
    if (!all_good) uci_session_report_error(session, &error);
}

static void search_position(UciSession *session, const Task *task, const Go *go) {
    MoveList search_moves;
    read_search_moves(session, go->search_moves, &search_moves);
    Reporter reporter = {.session = session};
    SearchRequest request = engine_request_for_state(session->engine, &session->state,
                                                     go_limits(go, rules_of(session)->turn(&session->state)));
    // The client's clock runs from when it asked, unless it is a script that asked ahead.
    request.limits.start = max_int64(task->received, session->last_answer);
    request.search_moves = &search_moves;
    request.signals = &task->signals;
    request.on_iteration = show_iteration;
    request.on_root_move = show_root_move;
    request.details_after = DETAILS_AFTER;
    request.context = &reporter;

    const bool is_analysis = go->infinite || engine_takes_as_analysis(session->engine, &request.limits);
    overrides_report_search(session->engine,
                            is_analysis ? PURPOSE_ANALYSIS : engine_purpose_of_play(session->engine, &request), NULL);
    const SearchResult result =
        is_analysis ? engine_analyse(session->engine, request) : engine_play(session->engine, request);
    if (result.has_no_mate) warn_that(session->engine->notices, "there is no mate in %d", request.limits.mate);
    show_result(session, &result);
    if (command_queue_await_release(&session->queue, go->infinite)) show_result(session, &result);
    front_end_conclude_search(session->front_end, !task->signals.pondering);
    send_bestmove(session, &result.lines[result.played].pv);
}

static bool count_leaves(const UciSession *session, const Task *task, int64_t depth, Error *error) {
    if (depth < 0 || depth > MAX_PERFT_DEPTH) return FAIL(error, "perft takes a depth from 0 to %d", MAX_PERFT_DEPTH);
    Perft perft;
    if (!perft_init(&perft, searcher_thread_count(session->engine->searcher), 0, error)) return false;
    perft.stop = &task->signals.stop;
    PerftResult result;
    const bool counted = perft_count_game(&perft, rules_of(session), &session->state, (int)depth, &result);
    perft_free(&perft);
    if (!counted) return FAIL(error, "perft was stopped before it finished");

    Buffer out = {0};
    display_division(&out, rules_of(session), &result, session->engine->settings.chess960);
    buffer_print(&out, "Nodes searched: %" PRIu64 "\n", result.total);
    uci_session_send(session, &out);
    return true;
}

// UGI has no dice, so its runners ask the engine for the roll as if it were a move.
static PrincipalVariation answer_to_due_roll(UciSession *session) {
    if (session->speaks_ugi)
        return (PrincipalVariation){
            .length = 1, .moves = {rules_random_move(rules_of(session), &session->state, &session->engine->random)}};
    uci_session_report_error(session, &(Error){"a roll is due: add it to the moves"});
    return (PrincipalVariation){0};
}

// A search is made even with a bad number, since the client waits for a move.
static void run_search(UciSession *session, const Task *task) {
    Go go;
    Error error;
    if (!go_parse(task->arguments, &go, &error)) uci_session_report_error(session, &error);
    skipped_report(&go.skipped, session->engine->notices);
    if (uci_session_require_position(session) && !rules_await_roll(rules_of(session), &session->state)) {
        search_position(session, task, &go);
    } else {
        const PrincipalVariation best = session->has_position ? answer_to_due_roll(session) : (PrincipalVariation){0};
        command_queue_await_release(&session->queue, go.infinite);
        send_bestmove(session, &best);
    }
    session->last_answer = clock_now();
}

static void run_perft(UciSession *session, const Task *task) {
    Go go;
    Error error;
    if (uci_session_require_position(session) &&
        !(go_parse(task->arguments, &go, &error) && count_leaves(session, task, go.numbers[GO_PERFT].value, &error)))
        uci_session_report_error(session, &error);
    session->last_answer = clock_now();
}

Task *go_search(Text arguments) {
    Go go;
    Error reported_later;
    go_parse(arguments, &go, &reported_later);
    if (go.numbers[GO_PERFT].given) return task_create(run_perft, TASK_MEASUREMENT, arguments);

    const Limits limits = go_limits(&go, 0);
    const bool is_open = go.infinite || limits_are_open(&limits);
    Task *task = task_create(run_search, go.ponder ? TASK_PONDER : is_open ? TASK_OPEN_SEARCH : TASK_SEARCH, arguments);
    if (task) task->open_after_hit = is_open;
    return task;
}
