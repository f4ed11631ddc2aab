#include "base/file.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

bool file_exists(const char *path) { return access(path, F_OK) == 0; }

bool file_is_same(const char *a, const char *b) {
    struct stat first, second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

bool file_make_folder(const char *path, Error *error) {
    return mkdir(path, 0777) == 0 || errno == EEXIST || FAIL(error, "%s: cannot make it: %s", path, strerror(errno));
}

FILE *file_open(const char *path, Error *error) {
    if (strcmp(path, "-") == 0) return stdin;
    struct stat status;
    const bool is_folder = stat(path, &status) == 0 && S_ISDIR(status.st_mode);
    FILE *file = is_folder ? NULL : fopen(path, "rb");
    if (!file) error_set(error, "%s: %s", path, is_folder ? "is a folder, not a file" : strerror(errno));
    return file;
}

void file_close(FILE *file) {
    if (file && file != stdin) fclose(file);
}

bool file_require_regular(const char *path, Error *error) {
    struct stat status;
    if (stat(path, &status) != 0) return FAIL(error, "%s: %s", path, strerror(errno));
    if (S_ISDIR(status.st_mode)) return FAIL(error, "%s: is a folder, not a file", path);
    return S_ISREG(status.st_mode) || FAIL(error, "%s: is not a regular file", path);
}

int64_t file_read_some(FILE *file, void *bytes, size_t capacity) {
    for (;;) {
        const ssize_t count = read(fileno(file), bytes, capacity);
        if (count >= 0 || errno != EINTR) return count;
    }
}

bool file_read_all(const char *path, size_t limit, Buffer *contents, Error *error) {
    FILE *file = file_require_regular(path, error) ? file_open(path, error) : NULL;
    if (!file) return false;

    char chunk[1 << 16];
    int64_t count = 0;
    while (contents->size <= limit && !contents->failed && (count = file_read_some(file, chunk, sizeof chunk)) > 0)
        buffer_append(contents, chunk, (size_t)count);
    const int cause = errno;
    file_close(file);

    if (count < 0) return FAIL(error, "%s: %s", path, strerror(cause));
    if (contents->failed) return FAIL(error, "%s: out of memory", path);
    return contents->size <= limit || FAIL(error, "%s: larger than the limit of %zu bytes", path, limit);
}

static bool write_durably(const char *path, Text contents) {
    FILE *file = fopen(path, "wb");
    if (!file) return false;
    const bool written = fwrite(contents.start, 1, contents.length, file) == contents.length && fflush(file) == 0 &&
                         fsync(fileno(file)) == 0;
    const int cause = errno;
    const bool closed = fclose(file) == 0;
    if (!written) errno = cause;
    return written && closed;
}

// Writes the contents beside the file, since renaming is atomic only within one file system, and then either moves
// them into its place or drops them.
static bool write_beside(const char *path, Text contents, bool take_place, Error *error) {
    if (file_exists(path) && !file_require_regular(path, error)) return false;
    Buffer draft = {0};
    buffer_print(&draft, "%s.%ld.tmp", path, (long)getpid());
    if (draft.failed) return FAIL(error, "%s: out of memory", path);

    const bool done = write_durably(draft.bytes, contents) && (!take_place || rename(draft.bytes, path) == 0);
    if (!done) error_set(error, "%s: cannot write: %s", path, strerror(errno));
    if (!done || !take_place) remove(draft.bytes);
    buffer_free(&draft);
    return done;
}

bool file_replace(const char *path, const Buffer *contents, Error *error) {
    if (contents->failed) return FAIL(error, "%s: out of memory", path);
    return write_beside(path, buffer_text(contents), true, error);
}

bool file_check_replaceable(const char *path, Error *error) { return write_beside(path, text_of(""), false, error); }
