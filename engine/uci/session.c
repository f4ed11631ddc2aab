#include "engine/uci/session.h"

#include "base/cpu.h"
#include "base/version.h"
#include "engine/bench.h"
#include "engine/options.h"
#include "engine/uci/position.h"
#include "engine/uci/skipped.h"

static void pass_on_warning(void *session, const Error *problem) { uci_session_report_error(session, problem); }
static void pass_on_notice(void *output, const Error *notice) {
    uci_output_print(output, "info string %s\n", notice->message);
}

void uci_session_init(UciSession *session, FrontEnd *front_end) {
    Engine *engine = &front_end->engine;
    *session = (UciSession){.front_end = front_end, .engine = engine};
    engine->warnings = (Warnings){pass_on_warning, session};
    engine->notices = (Warnings){pass_on_notice, &front_end->output};
    command_queue_init(&session->queue);
    uci_session_read_position(session, text_of("startpos"));
}

void uci_session_destroy(UciSession *session) {
    session->engine->warnings = (Warnings){0};
    command_queue_destroy(&session->queue);
}

void uci_session_send(const UciSession *session, Buffer *lines) { uci_output_send(&session->front_end->output, lines); }
void uci_session_say(const UciSession *session, const char *line) {
    uci_output_print(&session->front_end->output, "%s\n", line);
}
void uci_session_report_error(const UciSession *session, const Error *error) {
    uci_output_print(&session->front_end->output, "info string ERROR %s\n", error->message);
}

static void introduce(UciSession *session, bool in_ugi) {
    session->speaks_ugi = in_ugi;
    Buffer out = {0};
    buffer_print(&out, "id name Enroque %s %s\nid author the Enroque developers\n", ENROQUE_VERSION, cpu_level());
    options_advertise(session->engine, &out);
    buffer_print(&out, in_ugi ? "ugiok\n" : "uciok\n");
    uci_session_send(session, &out);
    searcher_prepare(session->engine->searcher);
}

void uci_session_introduce(UciSession *session, const Task *task) {
    (void)task;
    introduce(session, false);
}

void uci_session_introduce_in_ugi(UciSession *session, const Task *task) {
    (void)task;
    introduce(session, true);
}

void uci_session_confirm_ready(UciSession *session, const Task *task) {
    (void)task;
    searcher_prepare(session->engine->searcher);
    uci_session_say(session, "readyok");
}

static Text split_setting(Text arguments, Text *value) {
    Text rest, unnamed, name;
    text_split_at_word(arguments, "value", &rest, value);
    return text_split_at_word(rest, "name", &unnamed, &name) ? name : unnamed;
}

static void set_option(const UciSession *session, Text arguments) {
    Text words;
    const Text name = split_setting(arguments, &words), value = options_find_value(name, words);
    const size_t offset = (size_t)(value.start - words.start);
    Skipped skipped = {0};
    skipped_add(&skipped, text_first(words, offset));
    skipped_add(&skipped, text_after(words, offset + value.length));
    skipped_report(&skipped, session->engine->notices);
    Error error;
    if (!options_set(session->front_end, name, value, &error)) uci_session_report_error(session, &error);
}

void uci_session_set_option(UciSession *session, const Task *task) {
    const BoardGame *before = session->engine->settings.game;
    set_option(session, task->arguments);
    overrides_report_settings(session->engine);
    if (session->engine->settings.game != before) uci_session_read_position(session, text_of("startpos"));
}

bool uci_session_set_log(const UciSession *session, Text arguments) {
    Text value;
    const bool is_log = options_is_log(split_setting(arguments, &value));
    if (is_log) set_option(session, arguments);
    return is_log;
}

void uci_session_start_game(UciSession *session, const Task *task) {
    (void)task;
    front_end_start_game(session->front_end);
}

void uci_session_bench(UciSession *session, const Task *task) {
    Skipped skipped = {0};
    skipped_add(&skipped, task->arguments);
    skipped_report(&skipped, session->engine->notices);
    if (!engine_uses_chess_search(session->engine))
        warn_that(session->engine->notices, "ignoring Game and Search: bench measures the chess search");
    bench_run(session->engine, (Limits){.depth = BENCH_DEPTH}, &task->signals, &session->front_end->output);
}
