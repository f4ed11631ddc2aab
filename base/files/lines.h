// Streams text a line at a time, as UTF-8, however it was saved: with any line ending, a byte order mark or stray NULs,
// in UTF-8, Windows-1252 or UTF-16.
#pragma once

#include <stdint.h>
#include <stdio.h>

#include "base/error.h"
#include "base/files/input.h"
#include "base/formats/encoding.h"
#include "base/memory.h"

#define FILE_LINE_LIMIT MEBIBYTE

typedef enum { LINE_READ, LINE_TOO_LONG, LINE_END, LINE_FAILED } LineStatus;

typedef struct {
    const char *name;       // For messages.
    int64_t number;         // Of the line last read, from 1.
    bool keeps_punctuation; // For text that holds names or paths. Otherwise dashes and quotes become plain ones.

    Input input;
    size_t limit;
    Encoding encoding;
    bool encoding_known, after_carriage_return, inside_long_line, failed;
    Text unread;
    Buffer raw, decoded, gathered, line;
} LineReader;

// "-" is standard input. The path must outlive the reader. What is compressed, and cannot be unpacked as an Input, is
// refused as such: here, or for a text at its first line.
bool lines_open(LineReader *reader, const char *path, Error *error);
// The same for an open input, which is the reader's from then on, even if this fails.
bool lines_open_input(LineReader *reader, const Input *input, Error *error);
void lines_open_text(LineReader *reader, const char *name, Text text);
// For a stream that answers back: never waits for more than the line, and does not look for UTF-16. It stays open.
void lines_open_dialogue(LineReader *reader, FILE *stream, size_t limit);
void lines_close(LineReader *reader);

// The line is valid until the next call. LINE_TOO_LONG comes as soon as the limit is passed, and the next call skips
// the rest of that line. It and LINE_FAILED fill `error`.
LineStatus lines_next(LineReader *reader, Text *line, Error *error);

// Before the first line is read: the start of the text, up to about 64 KB of it, in UTF-8 or Windows-1252 with its line
// endings as they are. It is valid until the next call.
Text lines_preview(LineReader *reader);

typedef bool LineVisitor(void *context, Text line, Error *error);

// For files in which any bad line is an error, which then names it.
bool lines_visit_file(const char *path, LineVisitor *visit, void *context, Error *error);

// Puts the file's name and the line's number before the message. Returns false.
bool lines_locate(const LineReader *reader, Error *error);
