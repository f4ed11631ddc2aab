#include "base/journal.h"

#include <errno.h>
#include <inttypes.h>
#include <unistd.h>

#include "base/file.h"
#include "base/hash.h"
#include "base/system.h"

// A frame is the size, the size with its bits flipped, the record and its checksum. The second size tells a damaged
// size from a file that merely ends early.
enum { SIZE_BYTES = 2, PREFIX_SIZE = 2 * SIZE_BYTES, CHECKSUM_BYTES = 4 };

typedef enum { RECORD_READ, RECORD_END, RECORD_CUT_SHORT, RECORD_DAMAGED } RecordStatus;

static uint32_t checksum_of(Text record) { return (uint32_t)hash_bytes(record.start, record.length); }

void journal_frame(Buffer *out, Text record) {
    binary_put(out, record.length, SIZE_BYTES);
    binary_put(out, ~record.length, SIZE_BYTES);
    buffer_append(out, record.start, record.length);
    binary_put(out, checksum_of(record), CHECKSUM_BYTES);
}

static RecordStatus read_record(FILE *file, char storage[LARGEST_RECORD + CHECKSUM_BYTES], Text *record) {
    BinaryReader prefix = {.rest = {storage, fread(storage, 1, PREFIX_SIZE, file)}};
    if (!prefix.rest.length) return RECORD_END;
    const size_t size = binary_take(&prefix, SIZE_BYTES), flipped = binary_take(&prefix, SIZE_BYTES);
    if (prefix.overran) return RECORD_CUT_SHORT;
    if ((size ^ flipped) != LARGEST_RECORD) return RECORD_DAMAGED;
    if (fread(storage, 1, size + CHECKSUM_BYTES, file) < size + CHECKSUM_BYTES) return RECORD_CUT_SHORT;

    *record = (Text){storage, size};
    BinaryReader suffix = {.rest = {storage + size, CHECKSUM_BYTES}};
    return binary_take(&suffix, CHECKSUM_BYTES) == checksum_of(*record) ? RECORD_READ : RECORD_DAMAGED;
}

typedef struct {
    const BinaryFormat *format;
    RecordVisitor *visit;
    void *context;
    int64_t whole_size; // Up to the end of the last whole record.
    bool cut_short;
} Scan;

static bool scan_records(FILE *file, Scan *scan, Error *error) {
    char storage[LARGEST_RECORD + CHECKSUM_BYTES];
    if (!binary_check_heading((Text){storage, fread(storage, 1, HEADING_SIZE, file)}, scan->format, error))
        return false;
    scan->whole_size = HEADING_SIZE;

    Text record;
    RecordStatus status;
    while ((status = read_record(file, storage, &record)) == RECORD_READ) {
        if (!scan->visit(scan->context, record, error)) return FAIL_IN(error, "at byte %" PRId64, scan->whole_size);
        scan->whole_size += (int64_t)(PREFIX_SIZE + record.length + CHECKSUM_BYTES);
    }
    if (ferror(file)) return FAIL(error, "reading failed: %s", strerror(errno));
    scan->cut_short = status == RECORD_CUT_SHORT;
    return status != RECORD_DAMAGED || FAIL(error, "the %s is damaged at byte %" PRId64 ": a checksum does not match",
                                            scan->format->description, scan->whole_size);
}

static bool scan_file(const char *path, Scan *scan, Warnings warnings, Error *error) {
    FILE *file = file_open(path, error);
    if (!file) return false;
    const bool scanned = scan_records(file, scan, error);
    file_close(file);
    if (!scanned) return FAIL_IN(error, "%s", path);
    if (scan->cut_short) {
        error_set(error, "%s: the %s is cut short; the unfinished record at byte %" PRId64 " is left out", path,
                  scan->format->description, scan->whole_size);
        warn(warnings, error);
    }
    return true;
}

bool journal_read(const char *path, const BinaryFormat *format, RecordVisitor *visit, void *context, Warnings warnings,
                  Error *error) {
    return scan_file(path, &(Scan){.format = format, .visit = visit, .context = context}, warnings, error);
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
        return fail_to_write(journal, ftruncate(journal->descriptor, journal->size) == 0 ? cause : errno, error);
    }
    journal->size += (int64_t)bytes->size;
    return true;
}

static bool take_over(Journal *journal, Scan *scan, Warnings warnings, Error *error) {
    if (!system_lock(journal->descriptor, false))
        return FAIL(error, "%s: another process is writing it", journal->path);

    if (lseek(journal->descriptor, 0, SEEK_END) == 0) {
        Buffer heading = {0};
        binary_put_heading(&heading, scan->format);
        const bool written = append_whole(journal, &heading, error);
        buffer_free(&heading);
        return written;
    }
    if (!scan_file(journal->path, scan, warnings, error)) return false;
    journal->size = scan->whole_size;
    return !scan->cut_short || ftruncate(journal->descriptor, journal->size) == 0 ||
           fail_to_write(journal, errno, error);
}

bool journal_open(Journal *journal, const char *path, const BinaryFormat *format, RecordVisitor *visit, void *context,
                  Warnings warnings, Error *error) {
    if (strcmp(path, "-") == 0) return FAIL(error, "a %s cannot go to standard output", format->description);
    if (file_exists(path) && !file_require_regular(path, error)) return false;
    *journal = (Journal){.path = path, .descriptor = system_open_to_append(path)};
    if (journal->descriptor < 0) return fail_to_write(journal, errno, error);
    if (take_over(journal, &(Scan){.format = format, .visit = visit, .context = context}, warnings, error)) return true;
    close(journal->descriptor);
    return false;
}

bool journal_append(Journal *journal, const Buffer *record, Error *error) {
    if (record->size > LARGEST_RECORD) return fail_to_write(journal, EMSGSIZE, error);
    Buffer framed = {.failed = record->failed};
    journal_frame(&framed, buffer_text(record));
    const bool written = append_whole(journal, &framed, error);
    buffer_free(&framed);
    return written;
}

bool journal_close(Journal *journal, Error *error) {
    const bool synced = system_sync(journal->descriptor) || fail_to_write(journal, errno, error);
    close(journal->descriptor);
    return synced;
}
