// A growing run of bytes. A zeroed Buffer is empty. If memory runs out it stops growing and sets `failed`, so that a
// writer need only check once, at the end.
#pragma once

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

#include "base/compiler.h"
#include "base/text.h"

typedef struct {
    char *bytes;
    size_t size, capacity;
    bool failed;
} Buffer;

void buffer_free(Buffer *buffer);
void buffer_append(Buffer *buffer, const void *bytes, size_t size);
void buffer_print(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2);
void buffer_print_list(Buffer *buffer, const char *format, va_list arguments) VPRINTF_LIKE(2);

// Drops all but the last `size` bytes, once there are twice as many.
void buffer_keep_end(Buffer *buffer, size_t size);

// Sends the contents in one write, so that threads do not mix their lines, and frees the buffer.
void buffer_send(Buffer *buffer, FILE *stream);

static inline void buffer_clear(Buffer *buffer) {
    if (buffer->bytes) buffer->bytes[0] = '\0';
    buffer->size = 0;
    buffer->failed = false;
}

static inline Text buffer_text(const Buffer *buffer) {
    return (Text){buffer->bytes ? buffer->bytes : "", buffer->size};
}
