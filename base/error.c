#include "base/error.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

#include "base/printable.h"

// Messages quote users' input, whose control characters must not reach a terminal or split a protocol line.
VPRINTF_LIKE(2) static void set_message(Error *error, const char *format, va_list arguments) {
    vsnprintf(error->message, sizeof error->message, format, arguments);
    printable_mask(error->message, '?');
}

void error_set(Error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    set_message(error, format, arguments);
    va_end(arguments);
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
    if (count) warn_that(warnings, "%s: bad rows or games skipped: %" PRId64, path, count);
}

void warn_that(Warnings warnings, const char *format, ...) {
    Error problem;
    va_list arguments;
    va_start(arguments, format);
    set_message(&problem, format, arguments);
    va_end(arguments);
    warn(warnings, &problem);
}
