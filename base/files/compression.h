// Tells compressed files by their first bytes, so that a reader can name the cause instead of quoting them.
#pragma once

#include "base/error.h"
#include "base/text.h"

enum { MAX_COMPRESSION_SIGNATURE = 10 };

bool compression_is_zstd(Text start);

// Fails, with advice, if a file that starts so is compressed.
bool compression_check_absent(Text start, Error *error);

// The same for a regular file, which the message names. One that cannot be read passes.
bool compression_check_file(const char *path, Error *error);
