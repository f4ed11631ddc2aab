// What the numbers in a table's rows mean. That is inferred from its first rows, and holds for all.
#pragma once

#include "tune/data/rows/material_check.h"
#include "tune/data/rows/result_format.h"
#include "tune/data/rows/score_format.h"

typedef struct {
    const LabelOptions *options;
    bool lone_numbers_are_results;
    bool scores_are_clocks; // The FENs end with the halfmove clock.
    ScoreFormat scores;
    ResultFormat results;

    // Of the rows read so far.
    LabelledRow scored, decided; // The first with a score, and the first with a result.
    MaterialCheck score_check, result_check;
    int recent_misfits;
} RowFormat;

// Fails, naming the flag that is needed, if the rows leave their meaning in doubt. It may rearrange their labels.
bool row_format_infer(RowFormat *format, LabelledRow rows[], int count, const Columns *columns,
                      const LabelOptions *options, Error *error);

// Gives White's score and result. ROW_UNCLEAR means that the table cannot be trusted without a flag.
RowKind row_format_read(RowFormat *format, LabelledRow *row, Score *score, Result *result, Error *error);

// After the last row: warns of labels that may have been misread.
void row_format_warn(const RowFormat *format, const char *file_name, Warnings warnings);

// After the last row: a line for each column. `names` is the header, or is empty.
void row_format_describe(const RowFormat *format, const CsvRow *names, const Columns *columns, Buffer *out);
