// A progress line with an estimate of the time left. A terminal gets one line, redrawn; a log gets a line now and then.
#pragma once

#include <stdbool.h>
#include <stdio.h>

#include "base/compiler.h"

typedef struct {
    FILE *stream; // NULL shows nothing.
    bool on_terminal, drawn;
    double started, next_due;
} Progress;

Progress progress_start(FILE *stream);
double progress_elapsed(const Progress *progress);

// Whether `progress_show` would show anything now.
bool progress_is_due(const Progress *progress);

// `share` is how much of the work since the start is done, from 0 to 1. Calls that come too soon are ignored.
void progress_show(Progress *progress, double share, const char *format, ...) PRINTF_LIKE(3);

// Takes the line off the terminal, before other output or at the end.
void progress_clear(Progress *progress);
