// The commands that set, show and ask about the session's position.
#pragma once

#include "engine/uci/session.h"

// Takes the arguments of `position`.
void session_read_position(Session *session, Text text);

// Complains if there is no good position.
bool session_require_position(const Session *session);

TaskAction session_set_position, session_lose_position, session_show_position, session_show_evaluation,
    session_answer_query;
