// Rows of delimited text, as spreadsheets and scripts write them.
#pragma once

#include "base/text.h"

enum { MOST_FIELDS = 64 };

typedef struct {
    int count;
    Text fields[MOST_FIELDS]; // Trimmed, and without the quotes round them. Further fields are dropped.
} CsvRow;

// The first of bar, tab, semicolon and comma that the line has outside quotes and brackets; 0 if it has none.
char csv_delimiter(Text line);

void csv_split(Text line, char delimiter, CsvRow *row);

// Whether no field holds anything.
bool csv_is_blank(const CsvRow *row);

// A number as people write it: also with a decimal comma.
bool csv_number(Text field, double *value);
