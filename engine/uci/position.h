// The commands that set, show and ask about the session's position.
#pragma once

#include "engine/uci/session.h"

// Takes the arguments of `position`.
void uci_session_read_position(UciSession *session, Text text);

// Reports an error if there is no good position.
bool uci_session_require_position(const UciSession *session);

TaskAction uci_session_set_position, uci_session_lose_position, uci_session_show_position, uci_session_show_evaluation,
    uci_session_answer_query;
