#include "base/buffer.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/system.h"

void buffer_free(Buffer *buffer) {
    free(buffer->bytes);
    *buffer = (Buffer){0};
}

// Room for `size` more bytes and the terminator that keeps the contents usable as a string.
static char *make_room(Buffer *buffer, size_t size) {
    char *bytes = buffer->failed ? NULL : memory_grow(buffer->bytes, &buffer->capacity, buffer->size + size + 1, 1);
    buffer->failed = !bytes;
    if (!bytes) return NULL;
    buffer->bytes = bytes;
    return bytes + buffer->size;
}

void buffer_append(Buffer *buffer, const void *bytes, size_t size) {
    char *room = make_room(buffer, size);
    if (!room) return;
    if (size) memcpy(room, bytes, size);
    room[size] = '\0';
    buffer->size += size;
}

void buffer_print_list(Buffer *buffer, const char *format, va_list arguments) {
    void *locale = system_use_c_locale();
    va_list measured;
    va_copy(measured, arguments);
    const int length = vsnprintf(NULL, 0, format, measured);
    va_end(measured);

    char *room = length < 0 ? NULL : make_room(buffer, (size_t)length);
    if (room) buffer->size += (size_t)vsnprintf(room, (size_t)length + 1, format, arguments);
    system_restore_locale(locale);
}

void buffer_print(Buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    buffer_print_list(buffer, format, arguments);
    va_end(arguments);
}

void buffer_send(Buffer *buffer, FILE *stream) {
    if (buffer->size) fwrite(buffer->bytes, 1, buffer->size, stream);
    fflush(stream);
    buffer_free(buffer);
}

void buffer_keep_end(Buffer *buffer, size_t size) {
    if (buffer->size <= 2 * size) return;
    memmove(buffer->bytes, buffer->bytes + buffer->size - size, size + 1);
    buffer->size = size;
}
