// An append-only file of checksummed records. Each record is one write, so a kill loses at most the record in hand.
#pragma once

#include "base/files/binary.h"

enum { MAX_RECORD_SIZE = UINT16_MAX };

// Takes one record, whose bytes last only for the call. Returning false ends the reading with that error.
typedef bool RecordVisitor(void *context, Text record, Error *error);

// Visits every record, also of files that were joined end to end. Where one of them ends in a record that was cut
// short, or in zeros as after a power cut, that is left out with a warning. Any other damage is an error.
bool journal_read(const char *path, const FileFormat *format, RecordVisitor *visit, void *context, Warnings warnings,
                  Error *error);

typedef struct {
    const char *path;
    int descriptor;
    int64_t size;
    bool is_stream;
} Journal;

// Opens the file for appending, or creates it, and visits the records that it has. An unfinished end is dropped. It
// fails, changing nothing, if the file is damaged, foreign, or being written by another process. A pipe or a device
// is written as a new file.
bool journal_open(Journal *journal, const char *path, const FileFormat *format, RecordVisitor *visit, void *context,
                  Warnings warnings, Error *error);

// A failure, such as a full disk, leaves the file as it was.
bool journal_append(Journal *journal, const Buffer *record, Error *error);
bool journal_close(Journal *journal, Error *error);

// Appends a record with its frame, for a file that is put together in memory.
void journal_frame(Buffer *out, Text record);
