#include "base/process.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"

extern char **environ; // NOLINT(readability-redundant-declaration): not every system's headers declare it.

enum { POLL_MILLISECONDS = 20 };

// Returns 0, or the reason for failing. The child leads a process group, so that its own children can be killed too.
static int spawn(const char *const words[], int output, pid_t *child) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    const int failure = posix_spawnp(child, words[0], &actions, &attributes, (char *const *)words, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return failure;
}

// Waits a moment for output, and returns how much came: 0 at its end, and -1 for none yet.
static ssize_t collect(int input, int milliseconds, Buffer *output) {
    struct pollfd waiting = {.fd = input, .events = POLLIN};
    char chunk[4096];
    const ssize_t count = poll(&waiting, 1, milliseconds) > 0 ? read(input, chunk, sizeof chunk) : -1;
    if (count > 0) buffer_append(output, chunk, (size_t)count);
    buffer_keep_end(output, PROCESS_OUTPUT_LIMIT);
    return count;
}

static bool await(pid_t child, int input, double seconds, const atomic_bool *abandon, Buffer *output, Error *error) {
    const double deadline = clock_seconds() + seconds;
    int status = 0;
    for (pid_t ended; (ended = waitpid(child, &status, WNOHANG)) != child;) {
        if (ended < 0) return FAIL(error, "its end cannot be awaited: %s", strerror(errno));
        if (clock_seconds() > deadline || (abandon && *abandon)) {
            kill(-child, SIGKILL);
            waitpid(child, &status, 0);
            if (abandon && *abandon) return FAIL(error, "it was stopped");
            return FAIL(error, "it was still running after %g seconds, and was killed", seconds);
        }
        if (collect(input, POLL_MILLISECONDS, output) == 0) clock_sleep(1);
    }
    while (clock_seconds() < deadline && collect(input, 0, output) > 0) continue;
    if (WIFSIGNALED(status)) return FAIL(error, "it was ended by signal %d", WTERMSIG(status));
    return WEXITSTATUS(status) == 0 || FAIL(error, "it exited with status %d", WEXITSTATUS(status));
}

// Another thread's child may inherit this pipe, so its closing says nothing: the child's own end is what is awaited.
ProcessEnd process_run(const char *const words[], double seconds, const atomic_bool *abandon, Buffer *output,
                       Error *error) {
    int ends[2];
    if (pipe(ends) != 0) {
        error_set(error, "cannot start %s: %s", words[0], strerror(errno));
        return PROCESS_NOT_STARTED;
    }
    for (int i = 0; i < 2; i++) fcntl(ends[i], F_SETFD, FD_CLOEXEC);
    pid_t child = 0;
    const int failure = spawn(words, ends[1], &child);
    close(ends[1]);
    if (failure) error_set(error, "cannot start %s: %s", words[0], strerror(failure));
    const bool succeeded = !failure && await(child, ends[0], seconds, abandon, output, error);
    close(ends[0]);
    return failure ? PROCESS_NOT_STARTED : succeeded ? PROCESS_SUCCEEDED : PROCESS_FAILED;
}
