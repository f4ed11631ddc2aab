// Takes a client's commands. Each is either queued, or handled at once on the caller's thread.
#pragma once

#include "engine/uci/session.h"

void uci_dispatch(UciSession *session, Text line);

// For a line that could not be read. It may have been a position, and a move for the one before would mislead.
void uci_dispatch_lost_line(UciSession *session, const Error *cause);
