// One conversation with a client, and the commands that neither search nor concern the position.
#pragma once

#include "engine/engine.h"
#include "engine/uci/inbox.h"

// The reading thread may touch only `inbox` and the engine's transcript.
struct Session {
    Inbox inbox;
    Engine *engine;
    State state; // Of the engine's game.
    bool has_position, speaks_ugi;
    Error position_error;     // Why not.
    Milliseconds last_answer; // When the last search ended.
};

void session_init(Session *session, Engine *engine);
void session_destroy(Session *session);

// Any thread may call these.
void session_say(const Session *session, const char *line);
void session_complain(const Session *session, const Error *error);
void session_send(const Session *session, Buffer *lines);
// Carries out a `setoption` if it is for the log, and says whether it was.
bool session_set_log(const Session *session, Text arguments);

TaskAction session_introduce, session_introduce_in_ugi, session_confirm_ready, session_set_option, session_start_game,
    session_bench;
