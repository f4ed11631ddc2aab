// A child process, started without a shell, with pipes for its input and output. It shares our error stream. Neither it
// nor anything that it starts outlives us, even if we are killed.
#pragma once

#include "base/buffer.h"
#include "base/clock.h"
#include "base/error.h"

typedef struct Child Child;

typedef enum { CHILD_RUNNING, CHILD_SUCCEEDED, CHILD_FAILED } ChildStatus;

// `words` are the program, looked for on PATH, and its arguments, ended by NULL.
Child *child_start(const char *const words[], Error *error);

// Kills it, with all that it started. It may be NULL.
void child_destroy(Child *child);

// Writes as much as the pipe has room for, without waiting, and returns the rest.
Text child_write(Child *child, Text text);
void child_close_input(Child *child);

// Waits up to that long for output, appends it, and says whether there was any.
bool child_read(Child *child, Milliseconds wait, Buffer *output);

// If it has ended, `error` says how.
ChildStatus child_status(Child *child, Error *error);
