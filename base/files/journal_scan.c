#include "base/files/journal_scan.h"

#include <errno.h>
#include <inttypes.h>

#include "base/files/file.h"

enum { PREFIX_SIZE = 2 * FRAME_SIZE_BYTES, FRAME_OVERHEAD = PREFIX_SIZE + FRAME_CHECKSUM_BYTES };
enum { LOOKAHEAD = FRAME_OVERHEAD + MAX_RECORD_SIZE + HEADING_SIZE };

// A place in a file. `ahead` holds at least LOOKAHEAD bytes, or all that are left.
typedef struct {
    FILE *file;
    int64_t offset;
    Text ahead;
    char storage[4 * LOOKAHEAD];
} Cursor;

static void advance(Cursor *cursor, size_t count) {
    cursor->offset += (int64_t)count;
    cursor->ahead = text_after(cursor->ahead, count);
    const size_t kept = cursor->ahead.length;
    if (kept >= LOOKAHEAD || feof(cursor->file) || ferror(cursor->file)) return;
    memmove(cursor->storage, cursor->ahead.start, kept);
    const size_t added = fread(cursor->storage + kept, 1, sizeof cursor->storage - kept, cursor->file);
    cursor->ahead = (Text){cursor->storage, kept + added};
}

// A heading without a version was cut short, and zeros follow it.
static bool starts_with_heading(Text bytes, const FileFormat *format) {
    return bytes.length >= HEADING_SIZE && binary_has_name(bytes, format) && binary_version(bytes) != 0;
}

// Read from the frame's two size fields; 0 if they disagree.
static size_t frame_size(Text bytes) {
    BinaryReader in = {.rest = bytes};
    const size_t size = binary_take(&in, FRAME_SIZE_BYTES), flipped = binary_take(&in, FRAME_SIZE_BYTES);
    return !in.overran && (size ^ flipped) == MAX_RECORD_SIZE ? size + FRAME_OVERHEAD : 0;
}

// If a frame lacks only its last byte, then once in 256 times the first byte of a joined file completes it.
static bool starts_with_record(Text bytes, const FileFormat *format, Text *record) {
    const size_t size = frame_size(bytes);
    if (!size || size > bytes.length || starts_with_heading(text_after(bytes, size - 1), format)) return false;
    *record = (Text){bytes.start + PREFIX_SIZE, size - FRAME_OVERHEAD};
    BinaryReader suffix = {.rest = text_after(bytes, size - FRAME_CHECKSUM_BYTES)};
    return binary_take(&suffix, FRAME_CHECKSUM_BYTES) == frame_checksum(*record);
}

// The size of the frame, the heading or the pair of sizes that the bytes begin.
static size_t intended_size(Text bytes, const FileFormat *format) {
    if (frame_size(bytes)) return frame_size(bytes);
    const bool begins_heading = bytes.length >= PREFIX_SIZE && binary_has_name(text_first(bytes, PREFIX_SIZE), format);
    return begins_heading ? HEADING_SIZE : PREFIX_SIZE;
}

typedef enum { GAP_ZEROS, GAP_CUT_SHORT, GAP_DAMAGE } Gap;

// Moves to the next heading or record, or to the end. A write that was not finished leaves less than was intended,
// then perhaps zeros, and then no more records of that file. Anything else is damage.
static Gap cross_gap(Cursor *cursor, const JournalScan *scan) {
    const int64_t last_intended = cursor->offset + (int64_t)intended_size(cursor->ahead, scan->format) - 1;
    Gap gap = GAP_ZEROS;
    do {
        if (cursor->ahead.start[0]) gap = cursor->offset < last_intended ? GAP_CUT_SHORT : GAP_DAMAGE;
        if (gap == GAP_DAMAGE && !scan->skips_damage) return gap;
        advance(cursor, 1);
        if (starts_with_record(cursor->ahead, scan->format, &(Text){0})) return GAP_DAMAGE;
    } while (cursor->ahead.length && !starts_with_heading(cursor->ahead, scan->format));
    return gap;
}

static bool take_gap(Cursor *cursor, const char *path, JournalScan *scan, Error *error) {
    const char *description = scan->format->description;
    const int64_t start = cursor->offset;
    const Gap gap = cross_gap(cursor, scan);
    if (gap == GAP_DAMAGE && !scan->skips_damage)
        return FAIL(error, "the %s is damaged at byte %" PRId64 ": a checksum does not match%s", description, start,
                    scan->format->repair ? scan->format->repair : "");
    if (scan->gaps++ >= MAX_WARNINGS) return true;
    if (gap == GAP_CUT_SHORT)
        warn_that(scan->warnings, "%s: the %s is cut short; the unfinished record at byte %" PRId64 " is left out",
                  path, description, start);
    else
        warn_that(scan->warnings, "%s: the %s has %" PRId64 " %s at byte %" PRId64 ", which are left out", path,
                  description, cursor->offset - start, gap == GAP_ZEROS ? "zeros" : "damaged bytes", start);
    return true;
}

static bool take_next(Cursor *cursor, const char *path, JournalScan *scan, Error *error) {
    Text record;
    if (starts_with_record(cursor->ahead, scan->format, &record)) {
        if (!scan->visit(scan->context, record, error)) return FAIL_IN(error, "at byte %" PRId64, cursor->offset);
        advance(cursor, record.length + FRAME_OVERHEAD);
    } else if (starts_with_heading(cursor->ahead, scan->format)) {
        if (!binary_check_heading(cursor->ahead, scan->format, error))
            return FAIL_IN(error, "at byte %" PRId64, cursor->offset);
        advance(cursor, HEADING_SIZE);
    } else {
        return take_gap(cursor, path, scan, error);
    }
    scan->whole_size = cursor->offset;
    return true;
}

bool journal_scan(const char *path, JournalScan *scan, Error *error) {
    Cursor cursor = {.file = file_open(path, error), .ahead = text_of("")};
    if (!cursor.file) return false;
    advance(&cursor, 0);
    bool scanned = scan->skips_damage || binary_check_heading(cursor.ahead, scan->format, error);
    while (scanned && cursor.ahead.length) scanned = take_next(&cursor, path, scan, error);
    if (ferror(cursor.file)) scanned = FAIL(error, "reading failed: %s", strerror(errno));
    file_close(cursor.file);
    return scanned || FAIL_IN(error, "%s", path);
}
