// Reads a journal's frames, and finds the way past what is not one.
#pragma once

#include "base/files/journal.h"
#include "base/hash.h"

// A frame is the size, the size with its bits flipped, the record and its checksum. The second size tells a damaged
// size from a file that merely ends early.
enum { FRAME_SIZE_BYTES = 2, FRAME_CHECKSUM_BYTES = 4 };

static inline uint32_t frame_checksum(Text record) { return (uint32_t)hash_bytes(record.start, record.length); }

typedef struct {
    const FileFormat *format;
    RecordVisitor *visit;
    void *context;
    Warnings warnings;
    bool skips_damage; // With a warning, up to the next record whose checksum matches.

    // Set by the scan.
    int64_t whole_size; // Up to the end of the last whole record or heading.
    int64_t gaps;       // The runs of bytes that were left out.
} JournalScan;

// As `journal_read`.
bool journal_scan(const char *path, JournalScan *scan, Error *error);
