#include "base/process/child.h"

#include <pthread.h>
#include <stdlib.h>
#include <windows.h>

#include "base/numbers.h"
#include "base/process/windows_command.h"
#include "base/windows/wide.h"

// A pipe cannot be waited for, and a sleep may take 15 ms. So a reader only yields this often before it sleeps.
enum { YIELDS = 2000, PIPE_SIZE = 1 << 16, WRITE_SIZE = 512 };

struct Child {
    HANDLE job, process, input, output;
};

static void close_handle(HANDLE *handle) {
    if (*handle) CloseHandle(*handle);
    *handle = NULL;
}

// The child belongs to the job from before it runs, so that its own children do too.
static bool spawn(Child *child, const Buffer *line, HANDLE input, HANDLE output) {
    STARTUPINFOW startup = {
        .cb = sizeof startup,
        .dwFlags = STARTF_USESTDHANDLES,
        .hStdInput = input,
        .hStdOutput = output,
        .hStdError = GetStdHandle(STD_ERROR_HANDLE),
    };
    PROCESS_INFORMATION process;
    wchar_t *wide_line = line->failed ? NULL : wide_from_utf8(line->bytes);
    // In a group of its own it gets no Ctrl-C, which would look like a crash.
    const bool started =
        wide_line && CreateProcessW(NULL, wide_line, NULL, NULL, TRUE, CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP,
                                    NULL, NULL, &startup, &process);
    const DWORD cause = GetLastError();
    free(wide_line);
    SetLastError(cause);
    if (!started) return false;
    AssignProcessToJobObject(child->job, process.hProcess);
    ResumeThread(process.hThread);
    CloseHandle(process.hThread);
    child->process = process.hProcess;
    return true;
}

// Returns 0, or the reason for failing.
static DWORD start(Child *child, const Buffer *line) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags =
                                                       JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE};
    HANDLE input = NULL, output = NULL;
    DWORD mode = PIPE_NOWAIT;
    child->job = CreateJobObjectA(NULL, NULL);
    const bool started =
        SetInformationJobObject(child->job, JobObjectExtendedLimitInformation, &limits, sizeof limits) &&
        CreatePipe(&input, &child->input, NULL, PIPE_SIZE) && CreatePipe(&child->output, &output, NULL, PIPE_SIZE) &&
        SetNamedPipeHandleState(child->input, &mode, NULL, NULL) &&
        SetHandleInformation(input, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT) &&
        SetHandleInformation(output, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT) && spawn(child, line, input, output);
    const DWORD failure = started ? 0 : GetLastError();
    close_handle(&input);
    close_handle(&output);
    return failure;
}

Child *child_start(const char *const words[], Error *error) {
    Buffer line = {0};
    if (!windows_command_write(&line, words, error)) {
        buffer_free(&line);
        return NULL;
    }
    // Otherwise another thread's child could inherit a pipe.
    static pthread_mutex_t starting = PTHREAD_MUTEX_INITIALIZER;
    Child *child = calloc(1, sizeof *child);
    pthread_mutex_lock(&starting);
    const DWORD failure = child ? start(child, &line) : ERROR_NOT_ENOUGH_MEMORY;
    pthread_mutex_unlock(&starting);
    buffer_free(&line);
    if (child && child->process) return child;
    error_set(error, "cannot start %s: Windows error %lu", words[0], failure);
    child_destroy(child);
    return NULL;
}

void child_destroy(Child *child) {
    if (!child) return;
    close_handle(&child->job);
    close_handle(&child->process);
    close_handle(&child->input);
    close_handle(&child->output);
    free(child);
}

// A write that does not fit is refused whole, so each is small.
Text child_write(Child *child, Text text) {
    DWORD count = 0;
    while (text.length && WriteFile(child->input, text.start, (DWORD)min_size(text.length, WRITE_SIZE), &count, NULL) &&
           count)
        text = text_after(text, count);
    return text;
}

void child_close_input(Child *child) { close_handle(&child->input); }

bool child_read(Child *child, Milliseconds wait, Buffer *output) {
    const Milliseconds deadline = clock_now() + wait;
    char chunk[4096];
    DWORD count = 0;
    for (int tries = 0; !PeekNamedPipe(child->output, NULL, 0, NULL, &count, NULL) || !count; tries++) {
        if (clock_now() >= deadline || WaitForSingleObject(child->process, tries >= YIELDS) != WAIT_TIMEOUT)
            return false;
        SwitchToThread();
    }
    if (!ReadFile(child->output, chunk, (DWORD)min_size(count, sizeof chunk), &count, NULL)) return false;
    buffer_append(output, chunk, count);
    return true;
}

ChildStatus child_status(Child *child, Error *error) {
    if (WaitForSingleObject(child->process, 0) == WAIT_TIMEOUT) return CHILD_RUNNING;
    DWORD status = 1;
    GetExitCodeProcess(child->process, &status);
    error_set(error, "it exited with status %lu", status);
    return status == 0 ? CHILD_SUCCEEDED : CHILD_FAILED;
}
