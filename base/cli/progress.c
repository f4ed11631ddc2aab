#include "base/cli/progress.h"

#include <math.h>
#include <stdarg.h>
#include <unistd.h>

#include "base/clock.h"

static const double TERMINAL_INTERVAL = 0.25, LOG_INTERVAL = 10, MAX_ESTIMATE = 1e9;
// A line that wrapped could not be redrawn.
static const char WRAP_OFF[] = "\033[?7l", WRAP_ON[] = "\033[?7h";

static void schedule(Progress *progress) {
    progress->next_due = clock_seconds() + (progress->on_terminal ? TERMINAL_INTERVAL : LOG_INTERVAL);
}

Progress progress_start(FILE *stream) {
    Progress progress = {.stream = stream, .on_terminal = stream && isatty(fileno(stream)), .started = clock_seconds()};
    schedule(&progress);
    return progress;
}

double progress_elapsed(const Progress *progress) { return clock_seconds() - progress->started; }

bool progress_is_due(const Progress *progress) { return progress->stream && clock_seconds() >= progress->next_due; }

void progress_show(Progress *progress, double share, const char *format, ...) {
    if (!progress_is_due(progress)) return;
    schedule(progress);
    progress_clear(progress);
    if (progress->on_terminal) fputs(WRAP_OFF, progress->stream);

    va_list arguments;
    va_start(arguments, format);
    vfprintf(progress->stream, format, arguments);
    va_end(arguments);
    if (share > 0) {
        const int left = (int)fmin(progress_elapsed(progress) * fmax(1 - share, 0) / share, MAX_ESTIMATE);
        fprintf(progress->stream, ", %d:%02d:%02d left", left / 3600, left / 60 % 60, left % 60);
    }
    fputs(progress->on_terminal ? WRAP_ON : "\n", progress->stream);
    fflush(progress->stream);
    progress->drawn = progress->on_terminal;
}

void progress_clear(Progress *progress) {
    if (progress->drawn) fputs("\r\033[K", progress->stream);
    progress->drawn = false;
}
