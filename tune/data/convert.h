// Writes data again, as text or in Enroque's own format.
#pragma once

#include "tune/data/label_options.h"
#include "tune/work_context.h"

typedef struct {
    const char *const *paths;
    int path_count;
    LabelOptions labels;
    bool as_text, drops_duplicates, drops_unquiet;
    bool salvages; // Reads on after damage in a games file.
    FILE *out;
    const char *out_path; // For messages; NULL for standard output.
} Conversion;

typedef struct {
    uint64_t games, positions; // Written.
    uint64_t dropped;
    int64_t skipped;
} ConversionSummary;

// Text cannot hold a position without a label, and drops it.
bool convert_run(const Conversion *conversion, const WorkContext *work_context, ConversionSummary *summary,
                 Error *error);
