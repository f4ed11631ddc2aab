#include "base/files/binary.h"

#include <inttypes.h>

#include "base/files/compression.h"
#include "base/files/file.h"
#include "base/hash.h"
#include "base/numbers.h"

enum { SIZE_BYTES = 8, CHECKSUM_BYTES = 8 };

typedef union {
    float real;
    uint32_t bits;
} FloatBits;

typedef union {
    double real;
    uint64_t bits;
} DoubleBits;

void binary_put(Buffer *out, uint64_t value, size_t width) {
    uint8_t bytes[sizeof value];
    for (size_t i = 0; i < sizeof bytes; i++) bytes[i] = (uint8_t)(value >> 8 * i);
    buffer_append(out, bytes, width);
}

void binary_put_float(Buffer *out, float value) { binary_put(out, (FloatBits){.real = value}.bits, sizeof value); }

float binary_take_float(BinaryReader *reader) {
    return (FloatBits){.bits = (uint32_t)binary_take(reader, sizeof(float))}.real;
}

void binary_put_double(Buffer *out, double value) { binary_put(out, (DoubleBits){.real = value}.bits, sizeof value); }
double binary_take_double(BinaryReader *reader) {
    return (DoubleBits){.bits = binary_take(reader, sizeof(double))}.real;
}

void binary_put_heading(Buffer *out, const FileFormat *format) {
    buffer_append(out, format->name, FORMAT_NAME_SIZE);
    binary_put(out, format->version, sizeof format->version);
}

bool binary_has_name(Text start, const FileFormat *format) {
    return start.length && memcmp(start.start, format->name, min_size(start.length, FORMAT_NAME_SIZE)) == 0;
}

uint32_t binary_version(Text start) {
    return (uint32_t)binary_take(&(BinaryReader){.rest = text_after(start, FORMAT_NAME_SIZE)}, sizeof(uint32_t));
}

bool binary_check_heading(Text start, const FileFormat *format, Error *error) {
    if (!compression_check_absent(start, error)) return false;
    if (!binary_has_name(start, format))
        return FAIL(error, "not an Enroque %s%s", format->description, start.length ? "" : ": it is empty");
    if (start.length < HEADING_SIZE) return FAIL(error, "the %s is cut short", format->description);
    const uint64_t version = binary_version(start);
    if (version == 0) return FAIL(error, "the %s is damaged: it has no version", format->description);
    return version <= format->version ||
           FAIL(error, "%s format %" PRIu64 " needs a newer Enroque", format->description, version);
}

void binary_add_checksum(Buffer *contents, const FileFormat *format, Text body) {
    binary_put_heading(contents, format);
    binary_put(contents, body.length, SIZE_BYTES);
    buffer_append(contents, body.start, body.length);
    binary_put(contents, hash_bytes(contents->bytes, contents->size), CHECKSUM_BYTES);
}

bool binary_save_checksummed(const char *path, const FileFormat *format, const Buffer *body, Error *error) {
    Buffer contents = {0};
    binary_add_checksum(&contents, format, buffer_text(body));
    contents.failed |= body->failed;
    const bool saved = file_replace(path, &contents, error);
    buffer_free(&contents);
    return saved;
}

bool binary_verify_checksum(Text contents, const FileFormat *format, BinaryReader *body, Error *error) {
    if (!binary_check_heading(contents, format, error)) return false;
    BinaryReader reader = {.rest = text_after(contents, HEADING_SIZE)};
    const uint64_t size = binary_take(&reader, SIZE_BYTES);
    if (reader.overran || reader.rest.length < CHECKSUM_BYTES || reader.rest.length - CHECKSUM_BYTES < size)
        return FAIL(error, "the %s is cut short, at %zu bytes", format->description, contents.length);

    *body = (BinaryReader){.rest = text_first(reader.rest, size)};
    reader.rest = text_after(reader.rest, size);
    const uint64_t checksum = hash_bytes(contents.start, contents.length - reader.rest.length);
    return (binary_take(&reader, CHECKSUM_BYTES) == checksum && binary_is_spent(&reader)) ||
           FAIL(error, "the %s is damaged: its checksum does not match", format->description);
}

bool binary_load_checksummed(const char *path, const FileFormat *format, size_t size_limit, Buffer *contents,
                             BinaryReader *body, Error *error) {
    // The heading comes first, so that a huge foreign file is called foreign, and at once.
    const Text start = file_read_start(path, (char[HEADING_SIZE]){0}, HEADING_SIZE);
    if (start.length && !binary_check_heading(start, format, error)) return FAIL_IN(error, "%s", path);
    if (!file_read_all(path, size_limit, contents, error)) return false;
    return binary_verify_checksum(buffer_text(contents), format, body, error) || FAIL_IN(error, "%s", path);
}

bool binary_file_has_name(const char *path, const FileFormat *format) {
    const Text start = file_read_start(path, (char[HEADING_SIZE]){0}, HEADING_SIZE);
    return start.length >= FORMAT_NAME_SIZE && binary_has_name(start, format);
}
