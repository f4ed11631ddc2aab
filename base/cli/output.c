#include "base/cli/output.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/files/file.h"
#include "base/interrupt.h"
#include "base/system_files.h"

enum { PIPE_POLL_MILLISECONDS = 20 };

struct OutputClaim {
    OutputClaim *next;
    int descriptor;   // Of the lock file, or of the pipe or device.
    Buffer lock_path; // Empty for a pipe or a device.
};

static bool is_same_as_input(const char *path, const char *input) {
    return strcmp(input, "-") == 0 ? system_is_open_as(path, STDIN_FILENO) : file_is_same(path, input);
}

// The options that name files are those whose names end in "file", such as EvalFile and CoachProfile.
static bool is_file_of_option(const char *path, const char *setting) {
    Text value = text_of(setting);
    const Text name = text_next_field(&value, '='), ending = text_of("file");
    if (name.length < ending.length || !text_is(text_after(name, name.length - ending.length), ending.start))
        return false;
    char *file = text_duplicate(file_tidy_path(text_trim(value)));
    const bool is_same = file && file_is_same(path, file);
    free(file);
    return is_same;
}

static bool is_input(const char *path, const Argument *argument) {
    if (!argument->flag || argument->flag->file == FLAG_NAMES_INPUT) return is_same_as_input(path, argument->value);
    return argument->flag->file == FLAG_NAMES_OPTION && is_file_of_option(path, argument->value);
}

static bool is_other_output(const Arguments *arguments, Output output, const Flag *flag) {
    return flag && flag->file == FLAG_NAMES_OUTPUT && !(output.flag && strcmp(flag->name, output.flag) == 0) &&
           file_is_same(output.path, arguments_text(arguments, flag->name, ""));
}

static bool check_other_uses(const Arguments *arguments, Output output, Error *error) {
    const char *dashes = output.flag ? "--" : "";
    const char *writer = output.flag ? output.flag : output.use == OUTPUT_CHECKPOINT ? "the checkpoint" : "the output";
    for (const Argument *each = arguments->items; each < arguments->items + arguments->count; each++) {
        if (is_other_output(arguments, output, each->flag))
            return FAIL(error, "%s: %s%s and --%s must be different files", output.path, dashes, writer,
                        each->flag->name);
        if (!is_input(output.path, each)) continue;
        if (!each->flag) return FAIL(error, "%s: %s%s would replace an input", output.path, dashes, writer);
        return FAIL(error, "%s: %s%s would replace an input: it and --%s must be different files", output.path, dashes,
                    writer, each->flag->name);
    }
    return true;
}

// The lock cannot be on the output itself, which may not exist yet, and which each replacement makes a new file.
static Buffer lock_path_of(const char *path) {
    Buffer lock_path = {0};
    file_resolve(path, &lock_path);
    buffer_print(&lock_path, ".lock.tmp");
    return lock_path;
}

static bool check_access(const char *path, Error *error) {
    Buffer lock_path = lock_path_of(path);
    const bool is_held = system_is_locked(buffer_text(&lock_path).start);
    buffer_free(&lock_path);
    return is_held ? file_fail_as_held(path, error) : file_check_writable(path, error);
}

static const char FORCE_REMEDY[] = "; --force replaces it";

static bool check_format(const char *path, const FileFormat *format, const char *remedy, Error *error) {
    Error cause;
    return file_match(path, format, &cause) <= FILE_OF_FORMAT ||
           FAIL(error, "%s: %s, so it is left as it is%s", path, cause.message, remedy);
}

bool output_check(const char *path, const FileFormat *format, Error *error) {
    return check_access(path, error) && check_format(path, format, "", error);
}

// Takes over the descriptor and the path.
static bool add_claim(Call *call, int descriptor, Buffer lock_path) {
    OutputClaim *claim = malloc(sizeof *claim);
    if (!claim) {
        close(descriptor);
        buffer_free(&lock_path);
        return FAIL(&call->error, "out of memory");
    }
    *claim = (OutputClaim){call->claims, descriptor, lock_path};
    call->claims = claim;
    return true;
}

// A lock file that was removed after it was opened belonged to a run that has just ended, so it is made again.
static bool take_lock(Call *call, const char *path) {
    Buffer lock_path = lock_path_of(path);
    const char *name = buffer_text(&lock_path).start;
    int descriptor = -1;
    while ((descriptor = system_open_to_append(name)) >= 0 && system_lock(descriptor, false)) {
        if (file_exists(name)) return add_claim(call, descriptor, lock_path);
        close(descriptor);
    }
    if (descriptor < 0) {
        file_fail_to_write(name, &call->error);
    } else {
        file_fail_as_held(path, &call->error);
        close(descriptor);
    }
    buffer_free(&lock_path);
    return false;
}

// Like a shell, it waits for a pipe's reader. Keeping the pipe open spares the reader an early end of file.
static bool hold_stream(Call *call, const char *path) {
    int descriptor = -1;
    while ((descriptor = system_open_stream(path)) < 0 && errno == ENXIO && system_path_type(path) == PATH_PIPE) {
        if (interrupt_is_pending()) return FAIL(&call->error, "%s: interrupted while the pipe had no reader", path);
        clock_sleep(PIPE_POLL_MILLISECONDS);
    }
    return descriptor < 0 ? file_fail_to_write(path, &call->error) : add_claim(call, descriptor, (Buffer){0});
}

// A journal is written in place, so whatever else is sent to its file would land among the records.
static bool check_apart_from_messages(Output output, Error *error) {
    return output.use != OUTPUT_APPENDED ||
           !(system_is_open_as(output.path, STDOUT_FILENO) || system_is_open_as(output.path, STDERR_FILENO)) ||
           FAIL(error, "%s: the command's messages are redirected to it too", output.path);
}

static bool check_format_unless_forced(Call *call, Output output) {
    if (!arguments_has(&call->arguments, "force"))
        return check_format(output.path, output.format, arguments_allow(&call->arguments, "force") ? FORCE_REMEDY : "",
                            &call->error);
    // Nothing can be appended to a file of another kind.
    return output.use != OUTPUT_APPENDED || check_format(output.path, output.format, "", &call->error) ||
           file_replace(output.path, &(Buffer){0}, &call->error);
}

bool output_claim(Call *call, Output output) {
    Error *error = &call->error;
    if (system_path_type(output.path) != PATH_DEVICE && !check_other_uses(&call->arguments, output, error))
        return false;
    if (output.flag && file_is_stream(output.path)) return hold_stream(call, output.path);
    return check_access(output.path, error) && check_apart_from_messages(output, error) &&
           check_format_unless_forced(call, output) &&
           (output.use == OUTPUT_APPENDED || file_check_replaceable(output.path, error)) &&
           (output.use != OUTPUT_REPLACED || take_lock(call, output.path));
}

bool output_refuse(Call *call, const char *path, const char *cause) {
    return arguments_has(&call->arguments, "force") ||
           FAIL(&call->error, "%s: %s, so it is left as it is%s", path, cause, FORCE_REMEDY);
}

void output_release_all(Call *call) {
    while (call->claims) {
        OutputClaim *claim = call->claims;
        call->claims = claim->next;
        if (claim->lock_path.size)
            system_remove_and_close(claim->lock_path.bytes, claim->descriptor);
        else
            close(claim->descriptor);
        buffer_free(&claim->lock_path);
        free(claim);
    }
}
