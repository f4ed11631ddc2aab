// Little-endian binary data, and the frame that every binary file shares: a name, a version and a checksum.
#pragma once

#include <stdint.h>

#include "base/buffer.h"
#include "base/error.h"
#include "base/files/file_format.h"

// The integer's low `width` bytes.
void binary_put(Buffer *out, uint64_t value, size_t width);
void binary_put_float(Buffer *out, float value);
void binary_put_double(Buffer *out, double value);

// Reading past the end gives zeros and sets `overran`, so that a reader need only check once.
typedef struct {
    Text rest;
    bool overran;
} BinaryReader;

static inline uint64_t binary_take(BinaryReader *reader, size_t width) {
    reader->overran |= reader->rest.length < width;
    if (reader->overran) return 0;
    uint64_t value = 0;
    for (size_t i = 0; i < width; i++) value |= (uint64_t)(uint8_t)reader->rest.start[i] << 8 * i;
    reader->rest = text_after(reader->rest, width);
    return value;
}

static inline int16_t binary_take_int16(BinaryReader *reader) { return (int16_t)binary_take(reader, 2); }
float binary_take_float(BinaryReader *reader);
double binary_take_double(BinaryReader *reader);

static inline bool binary_is_spent(const BinaryReader *reader) { return !reader->overran && !reader->rest.length; }

enum { HEADING_SIZE = FORMAT_NAME_SIZE + 4 };

// A heading is the name and the version.
void binary_put_heading(Buffer *out, const FileFormat *format);
bool binary_has_name(Text start, const FileFormat *format);
uint32_t binary_version(Text start); // For a whole heading.
bool binary_check_heading(Text start, const FileFormat *format, Error *error);

// A checksummed file is a heading, the body's size, the body, and a checksum of all that. `contents` starts empty.
void binary_add_checksum(Buffer *contents, const FileFormat *format, Text body);
bool binary_save_checksummed(const char *path, const FileFormat *format, const Buffer *body, Error *error);
bool binary_verify_checksum(Text contents, const FileFormat *format, BinaryReader *body, Error *error);

// Reads such a file into `contents`, which `body` points into and the caller frees. Errors name the file.
bool binary_load_checksummed(const char *path, const FileFormat *format, size_t size_limit, Buffer *contents,
                             BinaryReader *body, Error *error);

// Whether the file can be read and starts with the format's name.
bool binary_file_has_name(const char *path, const FileFormat *format);
