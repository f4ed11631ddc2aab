// How a file writes its scores: the unit, the point of view, and what a point or a comma means.
#pragma once

#include "base/buffer.h"
#include "eval/score.h"
#include "tune/data/rows/labels.h"

typedef enum { MARK_UNCLEAR, MARK_DECIMAL, MARK_THOUSANDS } MarkMeaning;

typedef struct {
    ScoreUnit unit;
    bool unit_is_stated; // By the user or the header, and not just by the look of the numbers.
    PointOfView view;    // If it is unstated, ce is for the side to move and the rest are for White.
    MarkMeaning point, comma;
} ScoreFormat;

// Infers what the options and the header leave open, or fails and names the flag that is needed. `may_be_other_numbers`
// says that only the values suggest that the column holds scores.
bool score_format_infer(ScoreFormat *format, const LabelledRow rows[], int count, const Columns *columns,
                        const LabelOptions *options, bool may_be_other_numbers, Error *error);

PointOfView score_format_view(const ScoreFormat *format, const LabelledRow *row);

// The row's score for White, or SCORE_NONE.
RowKind score_format_read(const ScoreFormat *format, const LabelledRow *row, Score *score, Error *error);

// Whether the row's score seems to have another unit than the inferred one.
bool score_format_misfits(const ScoreFormat *format, const LabelledRow *row);

void score_format_describe(const ScoreFormat *format, const LabelledRow *example, Buffer *out);
