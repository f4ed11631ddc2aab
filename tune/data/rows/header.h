// Which columns of a table hold the position and its labels, by its header row and the user's choices.
#pragma once

#include "base/error.h"
#include "base/formats/csv.h"
#include "tune/data/label_options.h"

enum { NO_COLUMN = -1 };

// Each is counted from 0, or is NO_COLUMN.
typedef struct {
    int fen, score, result;
    int count;            // Of the header's names; 0 without a header.
    ScoreUnit score_unit; // As the score's name gives them.
    PointOfView score_view;
} Columns;

// Whether one of the names is that of a column of positions.
bool header_names_fen(const CsvRow *names, const LabelOptions *options);

// Whether the line above a table's first row is its header, going by that row's shape, and with which names. A comment,
// or words with only blanks between them, must also name the FEN.
bool header_fits(Text line, int fen, int column_count, const LabelOptions *options, CsvRow *names);

// `names` is empty for a table without a header. It fails if a chosen column is missing, or if two have an equal claim.
bool header_find_columns(const CsvRow *names, const LabelOptions *options, Columns *columns, Error *error);

// For a header that names no label, above rows that need one to be named. Returns false.
bool header_explain_no_label(const CsvRow *names, Error *error);
