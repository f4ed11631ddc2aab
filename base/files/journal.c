#include "base/files/journal.h"

#include <errno.h>
#include <unistd.h>

#include "base/files/file.h"
#include "base/files/journal_scan.h"
#include "base/system_files.h"

void journal_frame(Buffer *out, Text record) {
    binary_put(out, record.length, FRAME_SIZE_BYTES);
    binary_put(out, ~record.length, FRAME_SIZE_BYTES);
    buffer_append(out, record.start, record.length);
    binary_put(out, frame_checksum(record), FRAME_CHECKSUM_BYTES);
}

bool journal_read(const char *path, const FileFormat *format, RecordVisitor *visit, void *context, Warnings warnings,
                  Error *error) {
    JournalScan scan = {.format = format, .visit = visit, .context = context, .warnings = warnings};
    return journal_scan(path, &scan, error);
}

static bool fail_to_write(const Journal *journal, int cause, Error *error) {
    return FAIL(error, "%s: cannot write: %s", journal->path, strerror(cause));
}

static bool append_whole(Journal *journal, const Buffer *bytes, Error *error) {
    if (bytes->failed) return fail_to_write(journal, ENOMEM, error);
    for (size_t done = 0; done < bytes->size;) {
        const ssize_t count = write(journal->descriptor, bytes->bytes + done, (unsigned)(bytes->size - done));
        if (count > 0) done += (size_t)count;
        if (count > 0 || errno == EINTR) continue;
        const int cause = errno;
        const bool is_whole = journal->is_stream || ftruncate(journal->descriptor, journal->size) == 0;
        return fail_to_write(journal, is_whole ? cause : errno, error);
    }
    journal->size += (int64_t)bytes->size;
    return true;
}

static bool append_heading(Journal *journal, const FileFormat *format, Error *error) {
    Buffer heading = {0};
    binary_put_heading(&heading, format);
    const bool written = append_whole(journal, &heading, error);
    buffer_free(&heading);
    return written;
}

static bool take_over(Journal *journal, JournalScan *scan, Error *error) {
    if (journal->is_stream) return append_heading(journal, scan->format, error);
    if (!system_lock(journal->descriptor, false)) return file_fail_as_held(journal->path, error);
    const int64_t size = lseek(journal->descriptor, 0, SEEK_END);
    if (size == 0) return append_heading(journal, scan->format, error);
    if (!journal_scan(journal->path, scan, error)) return false;
    journal->size = scan->whole_size;
    return journal->size == size || ftruncate(journal->descriptor, journal->size) == 0 ||
           fail_to_write(journal, errno, error);
}

bool journal_open(Journal *journal, const char *path, const FileFormat *format, RecordVisitor *visit, void *context,
                  Warnings warnings, Error *error) {
    *journal = (Journal){.path = path, .is_stream = file_is_stream(path)};
    if (!journal->is_stream && !file_check_writable(path, error)) return false;
    journal->descriptor = journal->is_stream ? system_open_stream(path) : system_open_to_append(path);
    if (journal->descriptor < 0) return fail_to_write(journal, errno, error);
    JournalScan scan = {.format = format, .visit = visit, .context = context, .warnings = warnings};
    if (take_over(journal, &scan, error)) return true;
    close(journal->descriptor);
    return false;
}

bool journal_append(Journal *journal, const Buffer *record, Error *error) {
    if (record->size > MAX_RECORD_SIZE) return fail_to_write(journal, EMSGSIZE, error);
    Buffer framed = {.failed = record->failed};
    journal_frame(&framed, buffer_text(record));
    const bool written = append_whole(journal, &framed, error);
    buffer_free(&framed);
    return written;
}

bool journal_close(Journal *journal, Error *error) {
    const bool synced = journal->is_stream || system_sync(journal->descriptor) || fail_to_write(journal, errno, error);
    close(journal->descriptor);
    return synced;
}
