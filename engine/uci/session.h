// One conversation with a client, and the commands that neither search nor concern the position.
#pragma once

#include "engine/front_end.h"
#include "engine/uci/command_queue.h"

// The reading thread may touch only `queue` and the front end's output.
struct UciSession {
    CommandQueue queue;
    FrontEnd *front_end;
    Engine *engine; // The front end's.
    State state;    // Of the engine's game.
    bool has_position, speaks_ugi;
    Error position_error;     // Why there is no position.
    Milliseconds last_answer; // When the last search ended.
};

void uci_session_init(UciSession *session, FrontEnd *front_end);
void uci_session_destroy(UciSession *session);

// Any thread may call these.
void uci_session_say(const UciSession *session, const char *line);
void uci_session_report_error(const UciSession *session, const Error *error);
void uci_session_send(const UciSession *session, Buffer *lines);
// Carries out a `setoption` if it is for the log, and says whether it was.
bool uci_session_set_log(const UciSession *session, Text arguments);

TaskAction uci_session_introduce, uci_session_introduce_in_ugi, uci_session_confirm_ready, uci_session_set_option,
    uci_session_start_game, uci_session_bench;
