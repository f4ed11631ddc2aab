#include "base/process/child.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ; // NOLINT(readability-redundant-declaration): not every system's headers declare it.

enum { CLOSED = -1, READ_END = 0, WRITE_END = 1 };

// The watchdog leads the child's process group. It kills the group when its input closes, which our own end does too.
static const char *const WATCHDOG[] = {"/bin/sh", "-c", "exec >&- 2>&-; read -r line; kill -s KILL 0", NULL};

struct Child {
    pid_t watchdog, process;
    // We keep the input's read end open, so that writing to a dead child raises no SIGPIPE.
    int input[2], output[2], watchdog_input[2];
    bool has_ended;
    int status;
};

static void close_end(int *end) {
    if (*end != CLOSED) close(*end);
    *end = CLOSED;
}

// Each of these returns 0, or the reason for failing.

static int open_pipe(int ends[2]) {
    if (pipe(ends) != 0) return errno;
    for (int i = 0; i < 2; i++) fcntl(ends[i], F_SETFD, FD_CLOEXEC);
    return 0;
}

static int spawn(const char *const words[], int input, int output, pid_t group, pid_t *process) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    posix_spawnattr_setpgroup(&attributes, group);
    pid_t started = 0;
    const int failure = posix_spawnp(&started, words[0], &actions, &attributes, (char *const *)words, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    *process = failure ? 0 : started;
    return failure;
}

static int start(Child *child, const char *const words[]) {
    int failure = open_pipe(child->input);
    if (!failure) failure = open_pipe(child->output);
    if (!failure) failure = open_pipe(child->watchdog_input);
    const int output = child->output[WRITE_END];
    if (!failure) failure = spawn(WATCHDOG, child->watchdog_input[READ_END], output, 0, &child->watchdog);
    if (!failure) failure = spawn(words, child->input[READ_END], output, child->watchdog, &child->process);
    if (!failure) fcntl(child->input[WRITE_END], F_SETFL, O_NONBLOCK);
    close_end(&child->output[WRITE_END]);
    close_end(&child->watchdog_input[READ_END]);
    return failure;
}

Child *child_start(const char *const words[], Error *error) {
    // Otherwise another thread's child could inherit a pipe before it is marked.
    static pthread_mutex_t starting = PTHREAD_MUTEX_INITIALIZER;
    Child *child = malloc(sizeof *child);
    if (child)
        *child = (Child){.input = {CLOSED, CLOSED}, .output = {CLOSED, CLOSED}, .watchdog_input = {CLOSED, CLOSED}};
    pthread_mutex_lock(&starting);
    const int failure = child ? start(child, words) : ENOMEM;
    pthread_mutex_unlock(&starting);
    if (!failure) return child;
    error_set(error, "cannot start %s: %s", words[0], strerror(failure));
    child_destroy(child);
    return NULL;
}

void child_destroy(Child *child) {
    if (!child) return;
    if (child->watchdog) kill(-child->watchdog, SIGKILL);
    if (child->process && !child->has_ended) {
        kill(child->process, SIGKILL); // It may have left the group.
        waitpid(child->process, NULL, 0);
    }
    if (child->watchdog) waitpid(child->watchdog, NULL, 0);
    for (int i = 0; i < 2; i++) {
        close_end(&child->input[i]);
        close_end(&child->output[i]);
        close_end(&child->watchdog_input[i]);
    }
    free(child);
}

Text child_write(Child *child, Text text) {
    const ssize_t count = write(child->input[WRITE_END], text.start, text.length);
    return count > 0 ? text_after(text, (size_t)count) : text;
}

void child_close_input(Child *child) { close_end(&child->input[WRITE_END]); }

bool child_read(Child *child, Milliseconds wait, Buffer *output) {
    struct pollfd waiting = {.fd = child->output[READ_END], .events = POLLIN};
    char chunk[4096];
    const ssize_t count = poll(&waiting, 1, (int)wait) > 0 ? read(waiting.fd, chunk, sizeof chunk) : -1;
    if (count > 0) buffer_append(output, chunk, (size_t)count);
    if (count == 0 && wait > 0) clock_sleep(1); // The output has closed, and the caller must not spin.
    return count > 0;
}

ChildStatus child_status(Child *child, Error *error) {
    const pid_t ended = child->has_ended ? child->process : waitpid(child->process, &child->status, WNOHANG);
    if (ended == 0) return CHILD_RUNNING;
    child->has_ended = true;
    if (ended < 0)
        error_set(error, "its end cannot be awaited: %s", strerror(errno));
    else if (WIFSIGNALED(child->status))
        error_set(error, "it was ended by signal %d", WTERMSIG(child->status));
    else
        error_set(error, "it exited with status %d", WEXITSTATUS(child->status));
    return ended > 0 && child->status == 0 ? CHILD_SUCCEEDED : CHILD_FAILED;
}
