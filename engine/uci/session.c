#include "engine/uci/session.h"

#include "base/cpu.h"
#include "base/version.h"
#include "boards/chess/notation.h"
#include "engine/bench.h"
#include "engine/display.h"
#include "engine/options.h"

static bool read_start(Text text, bool chess960, Position *position, Error *error) {
    const Text kind = text_next_word(&text);
    if (text_is(kind, "startpos")) {
        if (text.length)
            return FAIL(error, "expected \"moves\" after startpos, not \"%.*s\"", TEXT_QUOTED(text_trim(text)));
        text = text_of(START_FEN);
    } else if (!text_is(kind, "fen")) {
        return FAIL(error, "expected startpos or fen after position, not \"%.*s\"", TEXT_QUOTED(kind));
    }
    return fen_parse(text, chess960 ? VARIANT_CHESS960 : VARIANT_STANDARD, position, error) ||
           FAIL_IN(error, "bad FEN");
}

static bool read_game(Text text, bool chess960, Game *game, Error *error) {
    Text start, moves;
    text_split_at_word(text, "moves", &start, &moves);
    Position position;
    if (!read_start(start, chess960, &position, error)) return false;
    game_start(game, &position);

    int ply = 1;
    for (Text word; (word = text_next_word(&moves)).length; ply++) {
        Move move = NO_MOVE;
        if (!move_from_uci(&game->position.board, word, &move, error)) return FAIL_IN(error, "ply %d", ply);
        game_play(game, move);
    }
    return true;
}

static void set_position(Session *session, Text text) {
    session->has_position =
        read_game(text, session->engine->settings.chess960, &session->game, &session->position_error);
    session_require_position(session);
}

static void pass_on_warning(void *session, const Error *problem) { session_complain(session, problem); }
static void pass_on_notice(void *engine, const Error *notice) {
    transcript_print(&((Engine *)engine)->transcript, "info string %s\n", notice->message);
}

void session_init(Session *session, Engine *engine) {
    *session = (Session){.engine = engine};
    engine->warnings = (Warnings){pass_on_warning, session};
    engine->notices = (Warnings){pass_on_notice, engine};
    inbox_init(&session->inbox);
    set_position(session, text_of("startpos"));
}

void session_destroy(Session *session) {
    session->engine->warnings = (Warnings){0};
    inbox_destroy(&session->inbox);
}

void session_send(const Session *session, Buffer *lines) { transcript_send(&session->engine->transcript, lines); }
void session_say(const Session *session, const char *line) {
    transcript_print(&session->engine->transcript, "%s\n", line);
}
void session_complain(const Session *session, const Error *error) {
    transcript_print(&session->engine->transcript, "info string ERROR %s\n", error->message);
}

bool session_require_position(const Session *session) {
    if (!session->has_position) session_complain(session, &session->position_error);
    return session->has_position;
}

void session_introduce(Session *session, const Task *task) {
    (void)task;
    Buffer out = {0};
    buffer_print(&out, "id name Enroque %s %s\nid author the Enroque developers\n", ENROQUE_VERSION, cpu_level());
    options_advertise(session->engine, &out);
    buffer_print(&out, "uciok\n");
    session_send(session, &out);
    searcher_prepare(session->engine->searcher);
}

void session_confirm_ready(Session *session, const Task *task) {
    (void)task;
    searcher_prepare(session->engine->searcher);
    session_say(session, "readyok");
}

static Text split_setting(Text arguments, Text *value) {
    Text rest, unnamed, name;
    text_split_at_word(arguments, "value", &rest, value);
    return text_split_at_word(rest, "name", &unnamed, &name) ? name : unnamed;
}

static void set_option(const Session *session, Text arguments) {
    Text value;
    const Text name = split_setting(arguments, &value);
    Error error;
    if (!options_set(session->engine, name, value, &error)) session_complain(session, &error);
}

void session_set_option(Session *session, const Task *task) { set_option(session, task->arguments); }

bool session_set_log(const Session *session, Text arguments) {
    Text value;
    const bool is_log = options_is_log(split_setting(arguments, &value));
    if (is_log) set_option(session, arguments);
    return is_log;
}

void session_start_game(Session *session, const Task *task) {
    (void)task;
    engine_start_game(session->engine);
}

void session_set_position(Session *session, const Task *task) { set_position(session, task->arguments); }

void session_lose_position(Session *session, const Task *task) {
    session->has_position = FAIL(&session->position_error, "%.*s", TEXT_WHOLE(task->arguments));
    session_require_position(session);
}

void session_show_position(Session *session, const Task *task) {
    (void)task;
    if (!session_require_position(session)) return;
    Buffer out = {0};
    display_position(&out, &session->game.position, session->engine->settings.chess960);
    session_send(session, &out);
}

void session_show_evaluation(Session *session, const Task *task) {
    (void)task;
    if (!session_require_position(session)) return;
    Buffer out = {0};
    display_evaluation(&out, &session->engine->knowledge, &session->game.position);
    session_send(session, &out);
}

void session_bench(Session *session, const Task *task) {
    bench_run(session->engine, (Limits){.depth = BENCH_DEPTH}, &task->signals, &session->engine->transcript);
}
