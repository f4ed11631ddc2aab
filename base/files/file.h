// Reading files, and writing them so that a crash or a full disk loses nothing. Errors name the file.
#pragma once

#include <stdint.h>
#include <stdio.h>

#include "base/buffer.h"
#include "base/error.h"

// A path as people paste it into a GUI, without its quotes and trailing separators.
Text file_tidy_path(Text path);

bool file_exists(const char *path);
void file_remove(const char *path);

// A pipe, a device, or an open descriptor such as /dev/stdout. It can be written, but not replaced or read back.
bool file_is_stream(const char *path);
bool file_is_standard_output(const char *path); // "-" is a stream too.

// Appends the file's full path, through any symbolic links. Here and below, the file need not exist yet.
void file_resolve(const char *path, Buffer *out);
bool file_is_same(const char *a, const char *b);

// Succeeds if the folder is there already.
bool file_make_folder(const char *path, Error *error);

// Visits the paths in a folder, but for those whose names start with a dot. Returning false ends it with that error.
typedef bool PathVisitor(void *context, const char *path, Error *error);
bool file_visit_folder(const char *folder, PathVisitor *visit, void *context, Error *error);

// Opens a file for reading; "-" is standard input.
FILE *file_open(const char *path, Error *error);
void file_close(FILE *file);

// Whether the path is an ordinary file. A pipe or a device could keep its reader waiting for ever.
bool file_require_regular(const char *path, Error *error);

// Opens such a file for reading, and gives its size.
FILE *file_open_regular(const char *path, int64_t *size, Error *error);

// -1 if it is no such file.
int64_t file_size(const char *path);

// Whether a part of a regular file was never written. False where the system cannot tell. It moves the file's offset,
// so the stream is only fit to be closed.
bool file_has_hole(FILE *file, int64_t size);

// Reads what is there without waiting for more, as a dialogue needs. Returns 0 at the end and -1 on failure.
// It bypasses the stream's buffer, so it does not mix with stdio's reading.
int64_t file_read_some(FILE *file, void *bytes, size_t capacity);

// Reads the first bytes of a regular file into `storage`. There are none if it cannot be read.
Text file_read_start(const char *path, char storage[], size_t capacity);
// Appends a regular file of at most `limit` bytes to `contents`.
bool file_read_all(const char *path, size_t limit, Buffer *contents, Error *error);

// Both return false. The first gives errno as the cause.
bool file_fail_to_write(const char *path, Error *error);
bool file_fail_as_held(const char *path, Error *error);

// Passes a missing file, and a regular one that is neither read-only nor locked.
bool file_check_writable(const char *path, Error *error);

// New contents for a file, written beside it until they are whole. A stream gets them directly.
typedef struct {
    const char *path;
    Buffer real_path, temporary_path; // A symbolic link stays, and its target is replaced.
    FILE *stream;
} AtomicFile;

bool atomic_file_begin(AtomicFile *file, const char *path, Error *error);
// Each closes the AtomicFile. If committing fails, the target stays as it was.
bool atomic_file_commit(AtomicFile *file, Error *error);
void atomic_file_discard(AtomicFile *file);

// Replaces the file atomically: whatever happens, it holds either all the old contents or all the new.
bool file_replace(const char *path, const Buffer *contents, Error *error);

// Whether `file_replace` can be expected to work, and on a regular file. base/cli/output.h has the full checks.
bool file_check_replaceable(const char *path, Error *error);
