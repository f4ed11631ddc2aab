// Runs another program, without a shell, and collects what it prints.
#pragma once

#include <stdatomic.h>

#include "base/buffer.h"
#include "base/error.h"

// Only the end of a longer output is kept.
enum { PROCESS_OUTPUT_LIMIT = 1 << 20 };

typedef enum { PROCESS_SUCCEEDED, PROCESS_FAILED, PROCESS_NOT_STARTED } ProcessEnd;

// `words` are the program, looked for on PATH, and its arguments, ended by NULL. It gets no input, and shares our error
// stream. Once `seconds` have passed, or `abandon` (which may be NULL) is set, it is killed with all that it started.
ProcessEnd process_run(const char *const words[], double seconds, const atomic_bool *abandon, Buffer *output,
                       Error *error);
