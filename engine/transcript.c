#include "engine/transcript.h"

#include <errno.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/output.h"
#include "base/system.h"

enum { NO_LOG = -1 };

void transcript_init(Transcript *transcript, FILE *out) {
    *transcript = (Transcript){.out = out, .log = NO_LOG};
    pthread_mutex_init(&transcript->lock, NULL);
}

void transcript_destroy(Transcript *transcript) {
    if (transcript->log != NO_LOG) close(transcript->log);
    pthread_mutex_destroy(&transcript->lock);
}

bool transcript_set_log(Transcript *transcript, const char *path, Error *error) {
    // A path pasted into the wrong field must not ruin a book, a net or a profile.
    if (path && !output_check(path, FILE_LOG, error)) return false;
    const int log = path ? system_open_to_append(path) : NO_LOG;
    if (path && log == NO_LOG) return FAIL(error, "%s: cannot write: %s", path, strerror(errno));
    pthread_mutex_lock(&transcript->lock);
    if (transcript->log != NO_LOG) close(transcript->log);
    transcript->log = log;
    pthread_mutex_unlock(&transcript->lock);
    return true;
}

// A log that cannot be written is given up, since play matters more. The caller holds the lock.
static void record(Transcript *transcript, const char *mark, Text lines) {
    if (transcript->log == NO_LOG) return;
    Buffer entry = {0};
    while (lines.length) {
        const Text line = text_next_field(&lines, '\n');
        buffer_print(&entry, "%.3f %s %.*s\n", clock_seconds(), mark, TEXT_WHOLE(line));
    }
    if (entry.size && write(transcript->log, entry.bytes, (unsigned)entry.size) < 0) {
        fprintf(transcript->out, "info string ERROR the log ends here: %s\n", strerror(errno));
        close(transcript->log);
        transcript->log = NO_LOG;
    }
    buffer_free(&entry);
}

void transcript_hear(Transcript *transcript, Text line) {
    pthread_mutex_lock(&transcript->lock);
    record(transcript, ">>", line);
    pthread_mutex_unlock(&transcript->lock);
}

void transcript_send(Transcript *transcript, Buffer *lines) {
    pthread_mutex_lock(&transcript->lock);
    record(transcript, "<<", buffer_text(lines));
    pthread_mutex_unlock(&transcript->lock);
    buffer_send(lines, transcript->out);
}

void transcript_print(Transcript *transcript, const char *format, ...) {
    Buffer lines = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_print_list(&lines, format, arguments);
    va_end(arguments);
    transcript_send(transcript, &lines);
}
