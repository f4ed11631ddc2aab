#include "engine/uci/output.h"

#include <errno.h>
#include <unistd.h>

#include "base/cli/output.h"
#include "base/clock.h"
#include "base/files/file.h"
#include "base/system.h"

enum { NO_LOG = -1 };

// Its lines start with the seconds, to three places, and a mark.
static bool is_log(const FileStart *start) {
    Text line = start->lines;
    const Text time = text_next_word(&line), mark = text_next_word(&line);
    return text_to_real(time, &(double){0}) && time.length > 4 && time.start[time.length - 4] == '.' &&
           (text_is(mark, ">>") || text_is(mark, "<<"));
}

static const FileFormat LOG_FORMAT = {.description = "log", .matches = is_log};

static void write_to_stream(void *stream, Text lines) {
    fwrite(lines.start, 1, lines.length, stream);
    fflush(stream);
}

OutputSink output_to_stream(FILE *stream) { return (OutputSink){write_to_stream, stream}; }

void uci_output_init(UciOutput *output, OutputSink sink) {
    *output = (UciOutput){.sink = sink, .log = NO_LOG};
    pthread_mutex_init(&output->lock, NULL);
}

void uci_output_destroy(UciOutput *output) {
    if (output->log != NO_LOG) close(output->log);
    pthread_mutex_destroy(&output->lock);
}

bool uci_output_set_log(UciOutput *output, const char *path, Error *error) {
    // A path pasted into the wrong field must not ruin a book, a net or a profile.
    if (path && !output_check(path, &LOG_FORMAT, error)) return false;
    const int log = path ? system_open_to_append(path) : NO_LOG;
    if (path && log == NO_LOG) return file_fail_to_write(path, error);
    pthread_mutex_lock(&output->lock);
    if (output->log != NO_LOG) close(output->log);
    output->log = log;
    pthread_mutex_unlock(&output->lock);
    return true;
}

// A log that cannot be written is given up, since play matters more.
static void record(UciOutput *output, const char *mark, Text lines) {
    Buffer entry = {0};
    pthread_mutex_lock(&output->lock);
    while (output->log != NO_LOG && lines.length) {
        const Text line = text_next_field(&lines, '\n');
        buffer_print(&entry, "%.3f %s %.*s\n", clock_seconds(), mark, TEXT_WHOLE(line));
    }
    const int failure = entry.size && write(output->log, entry.bytes, (unsigned)entry.size) < 0 ? errno : 0;
    if (failure) {
        close(output->log);
        output->log = NO_LOG;
    }
    pthread_mutex_unlock(&output->lock);
    buffer_free(&entry);
    if (failure) uci_output_print(output, "info string ERROR the log ends here: %s\n", strerror(failure));
}

void uci_output_log_input(UciOutput *output, Text line) { record(output, ">>", line); }

void uci_output_send(UciOutput *output, Buffer *lines) {
    record(output, "<<", buffer_text(lines));
    output->sink.write(output->sink.context, buffer_text(lines));
    buffer_free(lines);
}

void uci_output_print(UciOutput *output, const char *format, ...) {
    Buffer lines = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_print_list(&lines, format, arguments);
    va_end(arguments);
    uci_output_send(output, &lines);
}
