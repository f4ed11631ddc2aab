// The library's engines, their options and messages, and their callers' callbacks.
#include "base/memory.h"
#include "base/version.h"
#include "engine/library/state.h"
#include "engine/options.h"
#include "engine/uci/position.h"

enum { POLL_INTERVAL = 10 };

const char *enroque_version(void) { return ENROQUE_VERSION; }

static void keep_message(void *context, const Error *message) {
    buffer_print(&((Enroque *)context)->message, "%s\n", message->message);
}

static void write_to_client(void *context, Text lines) {
    const Listener *client = context;
    if (client->callback && lines.length) client->callback(client->context, lines.start);
}

Enroque *enroque_create(void) {
    Enroque *enroque = memory_allocate_zeroed(sizeof *enroque);
    if (!enroque) return NULL;
    if (!front_end_init(&enroque->front_end, (OutputSink){write_to_client, &enroque->client}, &enroque->error)) {
        enroque_free(enroque);
        return NULL;
    }
    enroque->front_end.engine.warnings = enroque->front_end.engine.notices = (Warnings){keep_message, enroque};
    return enroque;
}

void enroque_free(Enroque *enroque) {
    if (!enroque) return;
    front_end_free(&enroque->front_end);
    if (enroque->has_session) uci_session_destroy(&enroque->session);
    played_games_free(&enroque->reviewed);
    buffer_free(&enroque->moves);
    buffer_free(&enroque->result);
    buffer_free(&enroque->message);
    memory_free(enroque);
}

const char *enroque_message(const Enroque *enroque) { return buffer_text(&enroque->message).start; }

Engine *library_begin(Enroque *enroque) {
    Engine *engine = &enroque->front_end.engine;
    buffer_clear(&enroque->message);
    if (enroque->game == engine->settings.game) return engine;
    enroque->game = engine->settings.game;
    const State start = rules_start(enroque->game->rules);
    library_restart(enroque, &start);
    return engine;
}

const char *library_fail(Enroque *enroque) {
    keep_message(enroque, &enroque->error);
    return NULL;
}

const char *library_return(Enroque *enroque, Json *json) {
    json_close_object(json);
    buffer_free(&enroque->result);
    enroque->result = json->text;
    return !json->text.failed ? buffer_text(&enroque->result).start
                              : FAIL_WITH(library_fail(enroque), &enroque->error, "out of memory");
}

bool library_require_chess(Enroque *enroque) {
    return engine_uses_chess_search(&enroque->front_end.engine) ||
           FAIL(&enroque->error, "this is for chess only, so Game and Search cannot be changed");
}

bool enroque_set_option(Enroque *enroque, const char *name, const char *value) {
    const Engine *engine = library_begin(enroque);
    const BoardGame *game = engine->settings.game;
    if (!options_set(&enroque->front_end, text_of(name), text_of(value ? value : ""), &enroque->error))
        return library_fail(enroque);
    if (enroque->has_session && engine->settings.game != game)
        uci_session_read_position(&enroque->session, text_of("startpos"));
    return true;
}

bool enroque_new_game(Enroque *enroque, const char *result) {
    library_begin(enroque);
    Result known = RESULT_UNKNOWN;
    if (result && !result_parse(text_of(result), &known))
        return FAIL_WITH(library_fail(enroque), &enroque->error, "\"%.*s\" is not a result",
                         TEXT_QUOTED(text_of(result)));
    if (enroque->front_end.sparring) sparring_finish(enroque->front_end.sparring, known);
    front_end_start_game(&enroque->front_end);
    return true;
}

void listener_start(Listener *listener, EnroqueCallback *callback, void *context) {
    *listener =
        (Listener){callback, context, clock_now(), {.poll = callback ? listener_poll : NULL, .context = listener}};
}

void listener_poll(void *context) {
    Listener *listener = context;
    if (!listener->callback || clock_now() < listener->last_poll + POLL_INTERVAL) return;
    if (!listener->callback(listener->context, NULL)) listener->signals.stop = true;
    listener->last_poll = clock_now();
}

void listener_report(Listener *listener, Json *report) {
    json_close_object(report);
    if (listener->callback && !report->text.failed && !listener->callback(listener->context, report->text.bytes))
        listener->signals.stop = true;
    json_discard(report);
}
