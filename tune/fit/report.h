// One self-contained HTML page about a fit.
#pragma once

#include "base/files/file_format.h"
#include "tune/fit/run.h"

typedef struct {
    const char *subject; // What was fitted to; users' text.
    const char *verdict; // The outcome in a sentence.
    const Objective *objective;
    const Run *runs, *winner;
    int run_count;
    const Weights *before, *after; // NULL unless weights were tuned.
} FitReport;

bool report_save(const FitReport *report, const char *path, Error *error);

extern const FileFormat REPORT_FORMAT;
