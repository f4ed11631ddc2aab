// What the user says about rows of labelled positions. What is zero is left to each file.
#pragma once

#include "base/text.h"
#include "boards/chess/result.h"

typedef enum { UNIT_UNSTATED, UNIT_CENTIPAWNS, UNIT_PAWNS, UNIT_PROBABILITY } ScoreUnit;
typedef enum { VIEW_UNSTATED, VIEW_WHITE, VIEW_SIDE_TO_MOVE } PointOfView;

// A column by its name in the header, or by its number from 1.
typedef struct {
    const char *name;
    int number;
    bool is_none; // The label is not to be read.
} ColumnChoice;

typedef struct {
    ColumnChoice fen_column, score_column, result_column;
    ScoreUnit score_unit;
    PointOfView score_view, result_view;
    char decimal_mark;
    Text result_values[RESULT_WIN + 1]; // How each Result is written: all three, or none.
} LabelOptions;

static inline bool has_result_values(const LabelOptions *options) { return options->result_values[0].length > 0; }
