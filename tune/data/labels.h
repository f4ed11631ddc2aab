// Finds the position and the labels in a row of text, without yet deciding what its bare numbers mean.
#pragma once

#include "base/csv.h"
#include "base/error.h"
#include "boards/chess/position.h"
#include "boards/chess/result.h"

// From a header row: the columns that hold the score and the result, counted from the FEN's. 0 for none.
typedef struct {
    int score, result;
} Columns;

typedef enum { LABEL_ABSENT, LABEL_NUMBER, LABEL_MATE } LabelKind;

typedef struct {
    LabelKind kind;
    double value; // For a mate, only its sign counts.
} Label;

typedef struct {
    Position position;
    Result result;
    Label score;       // For White.
    Label lone_number; // A score or a result; only the file as a whole can tell.
    bool score_is_centipawns;
} LabelledRow;

typedef enum { ROW_READ, ROW_BLANK, ROW_HEADER, ROW_PROSE, ROW_BAD } RowKind;

// A header sets `columns`, which later rows follow. Prose, such as a title, and a bad row fill `error`.
RowKind labels_read_row(Text line, Columns *columns, LabelledRow *row, Error *error);

// Whether the number is 0, 0.5 or 1, and which result that is.
bool label_is_result(Label label, Result *result);
