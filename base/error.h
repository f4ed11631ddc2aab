// Library code reports a failure by filling an Error and returning false or NULL.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/compiler.h"

typedef struct {
    char message[1024];
} Error;

void error_set(Error *error, const char *format, ...) PRINTF_LIKE(2);

// Puts "context: " before the message, for a caller that knows the file or the line.
void error_add_context(Error *error, const char *format, ...) PRINTF_LIKE(2);

// Both are false, so that a function can end with `return FAIL(error, ...)`. They are macros so that the compiler and
// the linter know it.
#define FAIL(error, ...) (error_set(error, __VA_ARGS__), false)
#define FAIL_IN(error, ...) (error_add_context(error, __VA_ARGS__), false)

// For a function that reports its failure by another value, such as NULL.
#define FAIL_WITH(value, error, ...) (error_set(error, __VA_ARGS__), (value))

// Receives problems that do not end the work, such as one bad line of a file.
typedef struct {
    void (*receive)(void *context, const Error *problem);
    void *context;
} Warnings;

// A file of the wrong kind should not bury its one useful message.
enum { MAX_WARNINGS = 20 };

static inline void warn(Warnings warnings, const Error *problem) {
    if (warnings.receive) warnings.receive(warnings.context, problem);
}

// Sends a formatted message the same way.
void warn_that(Warnings warnings, const char *format, ...) PRINTF_LIKE(2);

// The total for a file, if it had any bad rows or games.
void warn_of_skipped(Warnings warnings, const char *path, int64_t count);
