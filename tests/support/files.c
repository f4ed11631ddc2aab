#include <ftw.h>
#include <signal.h>
#include <sys/resource.h>

#include "base/files/file.h"
#include "tests/support/support.h"

enum { MAX_PATHS = 64, MAX_PATH_LENGTH = 256, OPEN_FOLDERS = 4 };

// Each test is a process of its own, so this is one test's.
static struct {
    char folder[MAX_PATH_LENGTH / 2];
    char paths[MAX_PATHS][MAX_PATH_LENGTH];
    int path_count;
} scratch;

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status, (void)kind, (void)place;
    return remove(path);
}

static void remove_folder(void) { nftw(scratch.folder, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS); }

const char *scratch_path(const char *name) {
    if (!scratch.folder[0]) {
        snprintf(scratch.folder, sizeof scratch.folder, "%s/enroque-test-XXXXXX", P_tmpdir);
        cr_assert(mkdtemp(scratch.folder));
        atexit(remove_folder);
    }
    char path[MAX_PATH_LENGTH];
    snprintf(path, sizeof path, "%s/%s", scratch.folder, name);
    for (int i = 0; i < scratch.path_count; i++)
        if (strcmp(scratch.paths[i], path) == 0) return scratch.paths[i];
    cr_assert_lt(scratch.path_count, MAX_PATHS);
    return memcpy(scratch.paths[scratch.path_count++], path, sizeof path);
}

const char *scratch_bytes(const char *name, const void *bytes, size_t size) {
    const char *path = scratch_path(name);
    FILE *file = fopen(path, "wb");
    cr_assert(file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0);
    return path;
}

const char *scratch_text(const char *name, const char *text) { return scratch_bytes(name, text, strlen(text)); }

const char *scratch_copy(const char *path, const char *name) {
    Buffer contents = contents_of(path);
    const char *copy = scratch_bytes(name, contents.bytes, contents.size);
    buffer_free(&contents);
    return copy;
}

Buffer contents_of(const char *path) {
    Buffer contents = {0};
    Error error;
    buffer_print(&contents, "%s", "");
    cr_assert(file_read_all(path, SIZE_MAX / 2, &contents, &error), "%s", error.message);
    return contents;
}

void limit_file_size(size_t bytes) {
    struct rlimit limit;
    cr_assert_eq(getrlimit(RLIMIT_FSIZE, &limit), 0);
    limit.rlim_cur = bytes < limit.rlim_max ? bytes : limit.rlim_max;
    signal(SIGXFSZ, SIG_IGN);
    cr_assert_eq(setrlimit(RLIMIT_FSIZE, &limit), 0);
}

Outcome run_words(const Program *program, Text input, const char *const words[]) {
    Outcome outcome = {0};
    const Streams streams = {fopen(scratch_bytes("input", input.start, input.length), "rb"),
                             fmemopen(outcome.out, sizeof outcome.out - 1, "w"),
                             fmemopen(outcome.err, sizeof outcome.err - 1, "w")};
    cr_assert(streams.in && streams.out && streams.err);
    int count = 0;
    while (words[count]) count++;
    outcome.status = program_run(program, count, (char *const *)words, streams);
    fclose(streams.in);
    fclose(streams.out);
    fclose(streams.err);
    return outcome;
}
