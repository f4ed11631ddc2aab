#include "base/files/file.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/system_files.h"

Text file_tidy_path(Text path) {
    path = text_unquoted(path);
    // A root, or a drive's, needs its separator.
    while (path.length > 1 && char_is_one_of(path.start[path.length - 1], "/\\") && path.start[path.length - 2] != ':')
        path.length--;
    return path;
}

bool file_exists(const char *path) { return system_path_type(path) != PATH_MISSING; }

bool file_is_stream(const char *path) {
    const PathType type = system_path_type(path);
    return type == PATH_PIPE || type == PATH_DEVICE || system_descriptor_named(path) >= 0;
}

bool file_is_standard_output(const char *path) {
    return strcmp(path, "-") == 0 || system_descriptor_named(path) == STDOUT_FILENO;
}

void file_remove(const char *path) { system_remove(path); }

void file_resolve(const char *path, Buffer *out) {
    const char *name = path + strlen(path);
    while (name > path && !char_is_one_of(name[-1], "/\\")) name--;
    Buffer folder = {0};
    buffer_print(&folder, "%.*s.", (int)(name - path), path);
    char *whole = system_real_path(path), *real_folder = system_real_path(buffer_text(&folder).start);
    if (!whole && real_folder)
        buffer_print(out, "%s/%s", real_folder, name);
    else
        buffer_print(out, "%s", whole ? whole : path);
    free(whole);
    free(real_folder);
    buffer_free(&folder);
}

bool file_is_same(const char *a, const char *b) {
    Buffer first = {0}, second = {0};
    file_resolve(a, &first);
    file_resolve(b, &second);
    const bool is_same = strcmp(buffer_text(&first).start, buffer_text(&second).start) == 0 || system_same_file(a, b);
    buffer_free(&first);
    buffer_free(&second);
    return is_same;
}

bool file_make_folder(const char *path, Error *error) {
    return system_make_folder(path) || errno == EEXIST || FAIL(error, "%s: cannot make it: %s", path, strerror(errno));
}

bool file_visit_folder(const char *folder, PathVisitor *visit, void *context, Error *error) {
    Buffer names = {0}, path = {0};
    if (!system_list_folder(folder, &names)) return FAIL(error, "%s: %s", folder, strerror(errno));
    bool visited = !names.failed || FAIL(error, "out of memory");
    for (size_t at = 0; visited && at < names.size; at += strlen(names.bytes + at) + 1) {
        if (names.bytes[at] == '.') continue;
        buffer_clear(&path);
        buffer_print(&path, "%s/%s", folder, names.bytes + at);
        visited = path.failed ? FAIL(error, "out of memory") : visit(context, path.bytes, error);
    }
    buffer_free(&path);
    buffer_free(&names);
    return visited;
}

FILE *file_open(const char *path, Error *error) {
    if (strcmp(path, "-") == 0) return stdin;
    const bool is_folder = system_path_type(path) == PATH_FOLDER;
    FILE *file = is_folder ? NULL : system_open(path, "rb");
    if (!file) error_set(error, "%s: %s", path, is_folder ? "is a folder, not a file" : strerror(errno));
    return file;
}

void file_close(FILE *file) {
    if (file && file != stdin) fclose(file);
}

bool file_require_regular(const char *path, Error *error) {
    const PathType type = system_path_type(path);
    if (type == PATH_MISSING) return FAIL(error, "%s: %s", path, strerror(errno));
    if (type == PATH_FOLDER) return FAIL(error, "%s: is a folder, not a file", path);
    return type == PATH_REGULAR || FAIL(error, "%s: is not a regular file", path);
}

FILE *file_open_regular(const char *path, int64_t *size, Error *error) {
    if (!file_require_regular(path, error)) return NULL;
    FILE *file = system_open(path, "rb");
    struct stat status;
    if (file && fstat(fileno(file), &status) == 0) *size = status.st_size;
    if (!file) error_set(error, "%s: %s", path, strerror(errno));
    return file;
}

int64_t file_size(const char *path) {
    int64_t size = -1;
    Error ignored;
    file_close(file_open_regular(path, &size, &ignored));
    return size;
}

bool file_has_hole(UNUSED FILE *file, UNUSED int64_t size) {
#ifdef SEEK_HOLE
    const int64_t hole = lseek(fileno(file), 0, SEEK_HOLE);
    return hole >= 0 && hole < size;
#else
    return false;
#endif
}

int64_t file_read_some(FILE *file, void *bytes, size_t capacity) {
    for (;;) {
        const ssize_t count = read(fileno(file), bytes, (unsigned)capacity);
        if (count >= 0 || errno != EINTR) return count;
    }
}

Text file_read_start(const char *path, char storage[], size_t capacity) {
    FILE *file = file_open_regular(path, &(int64_t){0}, &(Error){0});
    const size_t size = file ? fread(storage, 1, capacity, file) : 0;
    file_close(file);
    return (Text){storage, size};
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

bool file_fail_to_write(const char *path, Error *error) {
    return FAIL(error, "%s: cannot write: %s", path, strerror(errno));
}

bool file_fail_as_held(const char *path, Error *error) {
    return FAIL(error, "%s: another process is writing it", path);
}

bool file_check_writable(const char *path, Error *error) {
    if (!path[0] || strcmp(path, "-") == 0) return FAIL(error, "\"%s\" cannot be written: give a file's name", path);
    if (!file_exists(path)) return true;
    if (!file_require_regular(path, error)) return false;
    if (system_is_locked(path)) return file_fail_as_held(path, error);
    return system_may_write(path) || file_fail_to_write(path, error);
}

static bool begin_on_stream(AtomicFile *file, Error *error) {
    const int descriptor = system_open_stream(file->path);
    if (descriptor >= 0 && (file->stream = fdopen(descriptor, "wb"))) return true;
    file_fail_to_write(file->path, error);
    if (descriptor >= 0) close(descriptor);
    return false;
}

// Beside the file, since renaming is atomic only within one file system.
static bool begin_beside_file(AtomicFile *file, Error *error) {
    if (!file_check_writable(file->path, error)) return false;
    file_resolve(file->path, &file->real_path);
    buffer_print(&file->temporary_path, "%s.%ld.tmp", buffer_text(&file->real_path).start, (long)getpid());
    if (!file->real_path.failed && !file->temporary_path.failed)
        file->stream = system_open(file->temporary_path.bytes, "wb");
    if (file->stream) {
        system_copy_permissions(file->real_path.bytes, fileno(file->stream));
        return true;
    }
    file_fail_to_write(file->path, error);
    buffer_free(&file->real_path);
    buffer_free(&file->temporary_path);
    return false;
}

bool atomic_file_begin(AtomicFile *file, const char *path, Error *error) {
    *file = (AtomicFile){.path = path};
    return file_is_stream(path) ? begin_on_stream(file, error) : begin_beside_file(file, error);
}

void atomic_file_discard(AtomicFile *file) {
    if (file->stream) fclose(file->stream);
    if (file->temporary_path.size) file_remove(file->temporary_path.bytes);
    buffer_free(&file->real_path);
    buffer_free(&file->temporary_path);
}

// A rename ignores permissions and locks, and both may have changed since the temporary file was opened.
static bool move_into_place(AtomicFile *file, Error *error) {
    if (!system_sync(fileno(file->stream))) return file_fail_to_write(file->path, error);
    const bool closed = fclose(file->stream) == 0;
    file->stream = NULL;
    if (!closed) return file_fail_to_write(file->path, error);
    return file_check_writable(file->path, error) &&
           (system_replace_file(file->temporary_path.bytes, file->real_path.bytes) ||
            file_fail_to_write(file->path, error));
}

bool atomic_file_commit(AtomicFile *file, Error *error) {
    const bool written = (fflush(file->stream) == 0 && !ferror(file->stream)) || file_fail_to_write(file->path, error);
    const bool done = written && (!file->temporary_path.size || move_into_place(file, error));
    atomic_file_discard(file);
    return done;
}

bool file_replace(const char *path, const Buffer *contents, Error *error) {
    if (contents->failed) return FAIL(error, "%s: out of memory", path);
    AtomicFile file;
    if (!atomic_file_begin(&file, path, error)) return false;
    fwrite(buffer_text(contents).start, 1, contents->size, file.stream);
    return atomic_file_commit(&file, error);
}

bool file_check_replaceable(const char *path, Error *error) {
    AtomicFile file = {.path = path};
    if (!begin_beside_file(&file, error)) return false;
    atomic_file_discard(&file);
    return true;
}
