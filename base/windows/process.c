#include "base/process.h"

#include <stdlib.h>
#include <windows.h>

#include "base/clock.h"
#include "base/windows/wide.h"

enum { POLL_MILLISECONDS = 5 };

// As the C runtime splits it again: backslashes are doubled only before a quote.
static void append_quoted(Buffer *line, const char *word) {
    buffer_print(line, "%s\"", line->size ? " " : "");
    for (size_t backslashes = 0;; word++) {
        if (*word == '"' || !*word)
            for (backslashes += *word == '"'; backslashes > 0; backslashes--) buffer_print(line, "\\");
        if (!*word) break;
        backslashes = *word == '\\' ? backslashes + 1 : 0;
        buffer_append(line, word, 1);
    }
    buffer_print(line, "\"");
}

// The child belongs to a job from before it runs, so that its own children can be killed too.
static bool spawn(const char *const words[], HANDLE output, HANDLE job, HANDLE *child) {
    Buffer line = {0};
    for (const char *const *word = words; *word; word++) append_quoted(&line, *word);
    SECURITY_ATTRIBUTES inherited = {.nLength = sizeof inherited, .bInheritHandle = TRUE};
    STARTUPINFOW startup = {
        .cb = sizeof startup,
        .dwFlags = STARTF_USESTDHANDLES,
        .hStdInput = CreateFileA("NUL", GENERIC_READ, FILE_SHARE_READ, &inherited, OPEN_EXISTING, 0, NULL),
        .hStdOutput = output,
        .hStdError = GetStdHandle(STD_ERROR_HANDLE),
    };
    PROCESS_INFORMATION process;
    wchar_t *wide_line = line.failed ? NULL : wide_from_utf8(line.bytes);
    const bool started = wide_line && CreateProcessW(NULL, wide_line, NULL, NULL, TRUE, CREATE_SUSPENDED, NULL, NULL,
                                                     &startup, &process);
    const DWORD cause = GetLastError();
    CloseHandle(startup.hStdInput);
    free(wide_line);
    buffer_free(&line);
    SetLastError(cause);
    if (!started) return false;
    AssignProcessToJobObject(job, process.hProcess);
    ResumeThread(process.hThread);
    CloseHandle(process.hThread);
    *child = process.hProcess;
    return true;
}

// Takes output that is there already, and says whether there was any.
static bool collect(HANDLE input, Buffer *output) {
    char chunk[4096];
    DWORD count = 0;
    if (!PeekNamedPipe(input, NULL, 0, NULL, &count, NULL) || !count) return false;
    if (!ReadFile(input, chunk, count < sizeof chunk ? count : sizeof chunk, &count, NULL)) return false;
    buffer_append(output, chunk, count);
    buffer_keep_end(output, PROCESS_OUTPUT_LIMIT);
    return true;
}

static bool await(HANDLE child, HANDLE job, HANDLE input, double seconds, const atomic_bool *abandon, Buffer *output,
                  Error *error) {
    const double deadline = clock_seconds() + seconds;
    while (WaitForSingleObject(child, collect(input, output) ? 0 : POLL_MILLISECONDS) == WAIT_TIMEOUT)
        if (clock_seconds() > deadline || (abandon && *abandon)) {
            TerminateJobObject(job, 1);
            if (abandon && *abandon) return FAIL(error, "it was stopped");
            return FAIL(error, "it was still running after %g seconds, and was killed", seconds);
        }
    while (clock_seconds() < deadline && collect(input, output)) continue;
    DWORD status = 1;
    GetExitCodeProcess(child, &status);
    return status == 0 || FAIL(error, "it exited with status %lu", status);
}

ProcessEnd process_run(const char *const words[], double seconds, const atomic_bool *abandon, Buffer *output,
                       Error *error) {
    HANDLE reading = NULL, writing = NULL, child = NULL, job = CreateJobObjectA(NULL, NULL);
    const bool started = CreatePipe(&reading, &writing, NULL, 0) &&
                         SetHandleInformation(writing, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT) &&
                         spawn(words, writing, job, &child);
    if (!started) error_set(error, "cannot start %s: Windows error %lu", words[0], GetLastError());
    const bool succeeded = started && await(child, job, reading, seconds, abandon, output, error);
    const HANDLE handles[] = {reading, writing, child, job};
    for (size_t i = 0; i < COUNT_OF(handles); i++)
        if (handles[i]) CloseHandle(handles[i]);
    return !started ? PROCESS_NOT_STARTED : succeeded ? PROCESS_SUCCEEDED : PROCESS_FAILED;
}
