// Finds the position and the labels in a row of text, without yet deciding what its numbers mean.
#pragma once

#include "boards/chess/position.h"
#include "tune/data/rows/header.h"
#include "tune/data/rows/label.h"

typedef struct {
    Position position;
    Label score, result;
    Label lone_number; // A score or a result; only the file as a whole can tell.
    bool score_is_ce;  // EPD's operation.
    bool lacks_clocks; // A number stands where the FEN's halfmove clock would.
    int64_t line_number;
} LabelledRow;

static inline bool labels_has_any(const LabelledRow *row) {
    return row->score.kind != LABEL_ABSENT || row->result.kind != LABEL_ABSENT || row->lone_number.kind != LABEL_ABSENT;
}

typedef enum {
    ROW_READ,
    ROW_BAD,
    ROW_UNCLEAR, // It would take a flag to read it.
} RowKind;

void labels_split(Text line, CsvRow *fields);

// The first field from `first` on that looks like a FEN, or NO_COLUMN.
int labels_find_fen(const CsvRow *fields, int first);

// How many columns the row fills, if each word after the FEN in its field counts as one.
int labels_count_columns(const CsvRow *fields);

// For fields that have a FEN. Anything but ROW_READ fills `error`.
RowKind labels_read_row(const CsvRow *fields, const Columns *columns, const LabelOptions *options, LabelledRow *row,
                        Error *error);
