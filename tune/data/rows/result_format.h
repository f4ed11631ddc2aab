// How a file writes its results as numbers, and for whom.
#pragma once

#include "base/buffer.h"
#include "tune/data/rows/labels.h"

typedef struct {
    const LabelOptions *options;
    bool is_signed;  // 1, 0 and -1.
    bool is_certain; // The user gave the values, or a draw was seen as 0.5. Until then a 0 or a 1 may be a draw.
} ResultFormat;

// Infers what the options leave open, or fails and names the flag that is needed.
bool result_format_infer(ResultFormat *format, const LabelledRow rows[], int count, const Columns *columns,
                         const LabelOptions *options, Error *error);

PointOfView result_format_view(const ResultFormat *format, const LabelledRow *row);

// The row's result, which may be RESULT_UNKNOWN. ROW_UNCLEAR means that the earlier rows are in doubt too.
RowKind result_format_read(ResultFormat *format, const LabelledRow *row, Result *result, Error *error);

void result_format_describe(const ResultFormat *format, const LabelledRow *example, Buffer *out);
