#include "base/error.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

// Messages quote users' input, whose control characters must not reach a terminal or split a protocol line.
static void mask_control_characters(char *text) {
    for (; *text; text++)
        if ((unsigned char)*text < ' ' || *text == '\x7f') *text = '?';
}

void error_set(Error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    mask_control_characters(error->message);
}

void error_add_context(Error *error, const char *format, ...) {
    const Error cause = *error;
    char context[sizeof error->message / 2];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(context, sizeof context, format, arguments);
    va_end(arguments);
    error_set(error, "%s: %s", context, cause.message);
}

void warn_of_skipped(Warnings warnings, const char *path, int64_t count) {
    Error problem;
    error_set(&problem, "%s: bad rows or games skipped: %" PRId64, path, count);
    if (count) warn(warnings, &problem);
}
