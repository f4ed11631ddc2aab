#include "base/files/input.h"

#include <errno.h>

#include "base/files/compression.h"
#include "base/files/file.h"
#include "base/numbers.h"

static Text untaken(const Input *input) { return text_after(buffer_text(&input->bytes), input->taken); }

static void drop_taken(Input *input) {
    const Text rest = untaken(input);
    if (input->taken) memmove(input->bytes.bytes, rest.start, rest.length);
    input->bytes.size = rest.length;
    input->taken = 0;
}

static bool read_chunk(Input *input) {
    char chunk[INPUT_CHUNK_SIZE];
    const int64_t count = input->zstd ? zstd_reader_read(input->zstd, chunk, sizeof chunk, &input->failure)
                                      : file_read_some(input->file, chunk, sizeof chunk);
    if (count < 0 && !input->zstd) error_set(&input->failure, "reading failed: %s", strerror(errno));
    drop_taken(input);
    if (count > 0) buffer_append(&input->bytes, chunk, (size_t)count);
    if (input->bytes.failed) error_set(&input->failure, "out of memory");
    input->has_failed = count < 0 || input->bytes.failed;
    // A dialogue may go on after Ctrl-D.
    input->has_ended = input->has_failed || (count == 0 && input->name);
    return count > 0;
}

Text input_peek(Input *input, size_t size) {
    while (untaken(input).length < size && input->file && !input->has_ended && read_chunk(input)) continue;
    return text_first(untaken(input), min_size(size, untaken(input).length));
}

Text input_take(Input *input, size_t size) {
    const Text bytes = input_peek(input, size);
    input->taken += bytes.length;
    return bytes;
}

Text input_take_some(Input *input) {
    input_peek(input, 1);
    return input_take(input, min_size(untaken(input).length, INPUT_CHUNK_SIZE));
}

bool input_check(const Input *input, Error *error) {
    return !input->has_failed || FAIL(error, "%s: %s", input->name ? input->name : "input", input->failure.message);
}

bool input_open(Input *input, const char *path, Error *error) {
    FILE *file = file_open(path, error);
    *input = (Input){.name = file == stdin ? "standard input" : path, .file = file};
    if (!file) return false;
    if (!compression_is_zstd(input_peek(input, MAX_COMPRESSION_SIGNATURE))) return true;

    if ((input->zstd = zstd_reader_create(file, untaken(input), error))) {
        buffer_clear(&input->bytes);
        input->has_ended = false;
        return true;
    }
    error_add_context(error, "%s", input->name);
    input_close(input);
    return false;
}

void input_close(Input *input) {
    if (input->name) file_close(input->file);
    zstd_reader_destroy(input->zstd);
    buffer_free(&input->bytes);
    *input = (Input){0};
}
