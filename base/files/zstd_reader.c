#include "base/files/zstd_reader.h"

#ifdef WITH_ZSTD
#include <errno.h>
#include <stdlib.h>
#include <zstd.h>

#include "base/files/file.h"

struct ZstdReader {
    FILE *file;
    ZSTD_DStream *stream;
    bool is_within_frame;
    ZSTD_inBuffer in;
    size_t capacity;
    char packed[];
};

ZstdReader *zstd_reader_create(FILE *file, Text start, Error *error) {
    const size_t capacity = start.length + ZSTD_DStreamInSize();
    ZstdReader *reader = malloc(sizeof *reader + capacity);
    ZSTD_DStream *stream = reader ? ZSTD_createDStream() : NULL;
    if (!stream) {
        free(reader);
        return FAIL_WITH(NULL, error, "out of memory");
    }
    *reader = (ZstdReader){file, stream, .in = {reader->packed, start.length, 0}, .capacity = capacity};
    memcpy(reader->packed, start.start, start.length);
    return reader;
}

void zstd_reader_destroy(ZstdReader *reader) {
    if (reader) ZSTD_freeDStream(reader->stream);
    free(reader);
}

// Leaves `in` empty at the end of the file.
static bool refill(ZstdReader *reader, Error *error) {
    const int64_t count = file_read_some(reader->file, reader->packed, reader->capacity);
    if (count < 0) return FAIL(error, "reading failed: %s", strerror(errno));
    reader->in = (ZSTD_inBuffer){reader->packed, (size_t)count, 0};
    return true;
}

// Within a frame, libzstd may still hold output when the file has ended.
static bool unpack_some(ZstdReader *reader, ZSTD_outBuffer *out, Error *error) {
    while (!out->pos) {
        if (reader->in.pos == reader->in.size && !refill(reader, error)) return false;
        if (!reader->in.size && !reader->is_within_frame) return true;
        const size_t status = ZSTD_decompressStream(reader->stream, out, &reader->in);
        if (ZSTD_isError(status)) return FAIL(error, "zstd cannot unpack it: %s", ZSTD_getErrorName(status));
        reader->is_within_frame = status != 0;
        if (!reader->in.size && !out->pos && reader->is_within_frame)
            return FAIL(error, "the compressed file is cut short");
    }
    return true;
}

int64_t zstd_reader_read(ZstdReader *reader, void *bytes, size_t capacity, Error *error) {
    ZSTD_outBuffer out = {bytes, capacity, 0};
    return unpack_some(reader, &out, error) ? (int64_t)out.pos : -1;
}

#else
#include "base/files/compression.h"

// NOLINTBEGIN(misc-unused-parameters): there is never a reader.
ZstdReader *zstd_reader_create(UNUSED FILE *file, Text start, Error *error) {
    compression_check_absent(start, error);
    return NULL;
}

void zstd_reader_destroy(UNUSED ZstdReader *reader) {}

int64_t zstd_reader_read(UNUSED ZstdReader *reader, UNUSED void *bytes, UNUSED size_t capacity, UNUSED Error *error) {
    return -1;
}
// NOLINTEND(misc-unused-parameters)

#endif
