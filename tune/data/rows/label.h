// One score or result, as it is written.
#pragma once

#include "base/error.h"
#include "base/formats/csv.h"
#include "tune/data/label_options.h"

typedef enum {
    LABEL_ABSENT,
    LABEL_NUMBER,
    LABEL_MATE,        // Its number is 1 or -1.
    LABEL_GAME_RESULT, // Such as "1-0" or "black", which names the winner whoever is to move.
    LABEL_RESULT_WORD, // One of the user's result values that is no number.
} LabelKind;

typedef struct {
    LabelKind kind;
    CsvNumber number;
    bool has_sign;
    Result result; // What it means if it is a result. RESULT_UNKNOWN if it cannot be one.
    int column;    // From 1, or 0 for an EPD operation.
} Label;

static const Label NO_LABEL = {.kind = LABEL_ABSENT, .result = RESULT_UNKNOWN};

// Takes "+36", "-0.4", "#-7", "+M3" and results, also in brackets or quotes. Nothing, or a dash, is an absent label.
bool label_read(Text text, const LabelOptions *options, Label *label, Error *error);

// The same for a delimited field, where "(36)" and "36-" are numbers too.
bool label_read_field(Text text, const LabelOptions *options, Label *label, Error *error);

// The same for a column that is known to hold labels, where "white" is the winner and not the side to move.
bool label_read_column(Text text, const LabelOptions *options, Label *label, Error *error);

static inline bool label_is_only_result(const Label *label) {
    return label->kind == LABEL_GAME_RESULT || label->kind == LABEL_RESULT_WORD;
}

// Whether it is a result in any of the common notations: 1, 0.5, 0; 1, 0, -1; or 2, 1, 0.
bool label_resembles_result(const Label *label);
