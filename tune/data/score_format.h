// How a file writes its scores: the unit, the point of view, and what a point or a comma means.
#pragma once

#include "base/buffer.h"
#include "eval/score.h"
#include "tune/data/labels.h"

typedef enum { MARK_UNCLEAR, MARK_DECIMAL, MARK_THOUSANDS } MarkMeaning;

typedef struct {
    ScoreUnit unit;
    bool unit_is_stated; // By the user or the header, and not just by the look of the numbers.
    PointOfView view;    // If it is unstated, ce is the mover's and the rest are White's.
    MarkMeaning point, comma;
} ScoreFormat;

// Settles what the options and the header leave open, or fails and names the flag that would. `may_be_other_numbers`
// says that nothing but its look shows that the column holds scores.
bool score_format_settle(ScoreFormat *format, const LabelledRow rows[], int count, const Columns *columns,
                         const LabelOptions *options, bool may_be_other_numbers, Error *error);

PointOfView score_format_view(const ScoreFormat *format, const LabelledRow *row);

// The row's score for White, or SCORE_NONE.
RowKind score_format_read(const ScoreFormat *format, const LabelledRow *row, Score *score, Error *error);

// Whether the row's score looks as if it had another unit than the one that was settled by looks.
bool score_format_misfits(const ScoreFormat *format, const LabelledRow *row);

void score_format_describe(const ScoreFormat *format, const LabelledRow *example, Buffer *out);
