// Extended Position Description (EPD): a position on each line, followed by operations such as `bm Qg6; id "WAC.001";`.
#pragma once

#include "base/files/lines.h"
#include "boards/chess/notation/fen.h"

typedef struct {
    Position position;
    Text operations;
    int64_t line_number;
} Epd;

// Removes the next operation from `operations`; false at the end. Quotes around the operand are dropped.
bool epd_next_operation(Text *operations, Text *opcode, Text *operand);

// The operand of the first operation with that opcode.
bool epd_find(const Epd *epd, const char *opcode, Text *operand);

// The operations hmvc and fmvn give the halfmove clock and the move number, and override a FEN's. These apply one
// operation, or all of them, and pass over other opcodes.
bool epd_set_counter(Position *position, Text opcode, Text operand, Error *error);
bool epd_set_counters(Position *position, Text operations, Error *error);

// Reads a record's position, with its counters, and finds its operations.
bool epd_parse(Text line, Epd *epd, Error *error);

// Takes one record, whose text lasts only for the call. Returning false marks the line as bad.
typedef bool EpdVisitor(void *context, const Epd *epd, Error *error);

typedef struct {
    int64_t read, skipped;
} EpdCounts;

// Visits each record of a file, passing over blank lines and those that start with #. A bad line is reported with its
// number, skipped and counted. It fails if the file cannot be read or has no usable record.
bool epd_read(LineReader *lines, EpdVisitor *visit, void *context, Warnings warnings, EpdCounts *counts, Error *error);
