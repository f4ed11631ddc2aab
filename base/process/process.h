// Runs another program, without a shell, and collects what it prints.
#pragma once

#include <stdatomic.h>

#include "base/buffer.h"
#include "base/error.h"

// Only the end of a longer output is kept.
enum { PROCESS_OUTPUT_LIMIT = 1 << 20 };

typedef enum { PROCESS_SUCCEEDED, PROCESS_FAILED, PROCESS_NOT_STARTED } ProcessEnd;

// `words` are as for `child_start`. The program gets no input. It is killed once `seconds` have passed, or `abandon`
// (which may be NULL) is set.
ProcessEnd process_run(const char *const words[], double seconds, const atomic_bool *abandon, Buffer *output,
                       Error *error);
