#include "base/process/process.h"

#include "base/process/child.h"

enum { POLL_MILLISECONDS = 20 };

static bool collect(Child *child, Milliseconds wait, Buffer *output) {
    const bool has_read = child_read(child, wait, output);
    buffer_keep_end(output, PROCESS_OUTPUT_LIMIT);
    return has_read;
}

// Its own children may hold the pipe open, so its end is awaited, and not the output's.
static bool await(Child *child, double seconds, const atomic_bool *abandon, Buffer *output, Error *error) {
    const double deadline = clock_seconds() + seconds;
    ChildStatus status = CHILD_RUNNING;
    while ((status = child_status(child, error)) == CHILD_RUNNING) {
        if (abandon && *abandon) return FAIL(error, "it was stopped");
        if (clock_seconds() > deadline)
            return FAIL(error, "it was still running after %g seconds, and was killed", seconds);
        collect(child, POLL_MILLISECONDS, output);
    }
    while (clock_seconds() < deadline && collect(child, 0, output)) continue;
    return status == CHILD_SUCCEEDED;
}

ProcessEnd process_run(const char *const words[], double seconds, const atomic_bool *abandon, Buffer *output,
                       Error *error) {
    Child *child = child_start(words, error);
    if (!child) return PROCESS_NOT_STARTED;
    child_close_input(child);
    const bool succeeded = await(child, seconds, abandon, output, error);
    child_destroy(child);
    return succeeded ? PROCESS_SUCCEEDED : PROCESS_FAILED;
}
