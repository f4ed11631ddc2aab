// Streams the bytes of a file or a pipe, and unpacks them on the way if zstd has compressed them.
#pragma once

#include "base/buffer.h"
#include "base/error.h"
#include "base/files/zstd_reader.h"

enum { INPUT_CHUNK_SIZE = 1 << 16 };

// Zeroed, it is an input with no bytes. With only `file` set, it reads a dialogue, and leaves its stream open.
typedef struct {
    const char *name; // For messages.
    FILE *file;
    ZstdReader *zstd; // NULL unless the file is compressed.
    Buffer bytes;
    size_t taken; // Of `bytes`.
    bool has_ended, has_failed;
    Error failure; // Without the name.
} Input;

// "-" is standard input. The path must outlive the input.
bool input_open(Input *input, const char *path, Error *error);
void input_close(Input *input);

// Each text is valid until the next call. It is shorter than `size` only at the end, or after a failure.
Text input_peek(Input *input, size_t size);
Text input_take(Input *input, size_t size);

// Waits for one byte at most, as a dialogue needs. The text is empty only at the end, or after a failure.
Text input_take_some(Input *input);

// Fails if the reading has, and names the file and the cause.
bool input_check(const Input *input, Error *error);
