// The GUI's end of a conversation with a running UCI engine.
#pragma once

#include <stdatomic.h>

#include "base/process/child.h"

// Zeroed, it is closed.
typedef struct {
    Child *child;
    const atomic_bool *abandon; // Optional. Ends any wait.
    Buffer unsent;              // The caller appends commands, and waiting for a line sends them.
    Buffer received;
    size_t taken;
    double wait_start, wait_seconds;
    bool is_late; // The last wait ran out.
} Connection;

// Starts the engine as `child_start` would, and waits up to that long for "uciok". Its option lines are appended to
// `options`, if that is not NULL. Close the connection whether or not this succeeds.
bool connection_open(Connection *connection, const char *const words[], double seconds, Buffer *options, Error *error);

// Sends "quit", and kills an engine that does not end.
void connection_close(Connection *connection);

// Sets the time within which the coming lines must arrive.
void connection_allow(Connection *connection, double seconds);

// The line lasts until the next call. It fails if the engine has ended or is late; `awaited` is for the message.
bool connection_next_line(Connection *connection, const char *awaited, Text *line, Error *error);

// Sends "isready", and waits for the answer.
bool connection_synchronise(Connection *connection, double seconds, Error *error);
