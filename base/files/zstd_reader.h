// Unpacks a .zst file through libzstd, in a build that has it.
#pragma once

#include <stdio.h>

#include "base/error.h"
#include "base/text.h"

typedef struct ZstdReader ZstdReader;

// `start` is what has been read of the file so far. Without libzstd this fails, with advice.
ZstdReader *zstd_reader_create(FILE *file, Text start, Error *error);
void zstd_reader_destroy(ZstdReader *reader); // The file stays open.

// Gives the number of bytes, 0 at the end and -1 on failure. A file that ends within a frame is a failure.
int64_t zstd_reader_read(ZstdReader *reader, void *bytes, size_t capacity, Error *error);
