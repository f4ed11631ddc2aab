// Writes data again, in any of the formats for training.
#pragma once

#include "base/files/file_format.h"
#include "tune/data/label_options.h"
#include "tune/work_context.h"

typedef enum { FORMAT_TEXT, FORMAT_GAMES, FORMAT_BULLET, FORMAT_VIRI, FORMAT_PLAIN } DataFormat;

extern const FileFormat *const DATA_FILE_FORMATS[]; // By DataFormat.

typedef struct {
    const char *const *paths;
    int path_count;
    LabelOptions labels;
    DataFormat format;
    bool drops_duplicates, drops_unquiet;
    bool fills_labels; // With a score of 0 or a draw, in a format that needs both labels.
    bool salvages;     // Reads on after damage in a games file.
    FILE *out;
    const char *out_path; // For messages; NULL for standard output.
} Conversion;

typedef struct {
    uint64_t games, positions;    // Written.
    uint64_t dropped, unlabelled; // The second are those of the first that lack a label which the format needs.
    uint64_t moveless;            // Written with a move that stands in for the unknown one.
    uint64_t renumbered;          // Written with a move number that stands in for the unknown one.
    uint64_t unfit;               // Dropped because the format's own readers refuse them.
    int64_t skipped;
} ConversionSummary;

bool convert_run(const Conversion *conversion, const WorkContext *work_context, ConversionSummary *summary,
                 Error *error);
