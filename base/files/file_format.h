// File formats, judged by a file's start, so that a writer can tell its own files from the user's others. Each format
// is declared beside the code that writes it.
#pragma once

#include "base/error.h"
#include "base/text.h"

enum { FORMAT_NAME_SIZE = 20 };

typedef struct {
    const char *path;
    Text bytes;
    Text lines; // Those that are whole, and neither blank nor comments. They are trimmed, and in UTF-8.
} FileStart;

typedef struct {
    char name[FORMAT_NAME_SIZE]; // "enroque-" and a word, if its files start with that. It is padded with NULs.
    uint32_t version;            // The newest that this program reads, and the one it writes.
    const char *description;     // For messages, as in "net".
    bool (*matches)(const FileStart *start); // For a format without a name.
    const char *repair;                      // Optional. What to do about a damaged file.
} FileFormat;

typedef enum {
    FILE_EMPTY, // Or missing.
    FILE_OF_FORMAT,
    FILE_UNKNOWN_BINARY,
    FILE_OTHER,
} FileMatch;

// For the last two, `error` says what the file is, as in "not a net but an enroque-profile file".
FileMatch file_match(const char *path, const FileFormat *format, Error *error);

bool file_has_format(const char *path, const FileFormat *format);
bool file_is_empty(const char *path); // Also if it is missing or blank.

bool all_lines_match(Text lines, bool (*matches)(Text line));
