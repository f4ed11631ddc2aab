// Rows of delimited text (CSV and its variants), as spreadsheets and scripts write them.
#pragma once

#include "base/text.h"

enum { MAX_FIELDS = 64 };

typedef struct {
    int count;
    Text fields[MAX_FIELDS]; // Trimmed, and without the quotes round them. Further fields are dropped.
} CsvRow;

// The first of bar, tab, semicolon and comma that the line has outside quotes and brackets; 0 if it has none.
char csv_delimiter(Text line);

void csv_split(Text line, char delimiter, CsvRow *row);

// Whether no field holds anything.
bool csv_is_blank(const CsvRow *row);

// Whether a header's field is the name, which has only letters and digits: "Eval (cp)" and "eval_cp" are both "EvalCp".
bool csv_name_is(Text field, const char *name);

// A number as people write it: also with a decimal comma.
bool csv_number(Text field, double *value);

typedef struct {
    double value;          // With `mark` as the decimal mark.
    char mark;             // The point or comma before its fraction, or 0.
    bool may_be_thousands; // As "1,620" and "1.620" may. Only the numbers around it can tell.
} CsvNumber;

// A number as spreadsheets show it: also with its thousands set apart, as in "1 620" and "1,620.5".
bool csv_grouped_number(Text field, CsvNumber *number);

// The value if the mark sets thousands apart, where it may.
double csv_number_in_thousands(CsvNumber number);
