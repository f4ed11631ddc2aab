#include "engine/uci/session.h"

#include "base/cpu.h"
#include "base/version.h"
#include "engine/bench.h"
#include "engine/options.h"
#include "engine/uci/position.h"
#include "engine/uci/skipped.h"

static void pass_on_warning(void *session, const Error *problem) { session_complain(session, problem); }
static void pass_on_notice(void *engine, const Error *notice) {
    transcript_print(&((Engine *)engine)->transcript, "info string %s\n", notice->message);
}

void session_init(Session *session, Engine *engine) {
    *session = (Session){.engine = engine};
    engine->warnings = (Warnings){pass_on_warning, session};
    engine->notices = (Warnings){pass_on_notice, engine};
    inbox_init(&session->inbox);
    session_read_position(session, text_of("startpos"));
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

static void introduce(Session *session, bool in_ugi) {
    session->speaks_ugi = in_ugi;
    Buffer out = {0};
    buffer_print(&out, "id name Enroque %s %s\nid author the Enroque developers\n", ENROQUE_VERSION, cpu_level());
    options_advertise(session->engine, &out);
    buffer_print(&out, in_ugi ? "ugiok\n" : "uciok\n");
    session_send(session, &out);
    searcher_prepare(session->engine->searcher);
}

void session_introduce(Session *session, const Task *task) {
    (void)task;
    introduce(session, false);
}

void session_introduce_in_ugi(Session *session, const Task *task) {
    (void)task;
    introduce(session, true);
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
    Text words;
    const Text name = split_setting(arguments, &words), value = options_find_value(name, words);
    const size_t offset = (size_t)(value.start - words.start);
    Skipped skipped = {0};
    skipped_add(&skipped, text_first(words, offset));
    skipped_add(&skipped, text_after(words, offset + value.length));
    skipped_tell(&skipped, session->engine->notices);
    Error error;
    if (!options_set(session->engine, name, value, &error)) session_complain(session, &error);
}

void session_set_option(Session *session, const Task *task) {
    const BoardGame *before = session->engine->settings.game;
    set_option(session, task->arguments);
    overrides_tell_of_settings(session->engine);
    if (session->engine->settings.game != before) session_read_position(session, text_of("startpos"));
}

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

void session_bench(Session *session, const Task *task) {
    Skipped skipped = {0};
    skipped_add(&skipped, task->arguments);
    skipped_tell(&skipped, session->engine->notices);
    if (!engine_uses_chess_search(session->engine))
        warn_that(session->engine->notices, "ignoring Game and Search: bench measures the chess search");
    bench_run(session->engine, (Limits){.depth = BENCH_DEPTH}, &task->signals, &session->engine->transcript);
}
