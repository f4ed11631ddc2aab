// A user's evaluation traces: rows of "RESULT PHASE name:count ..." (docs/formats.md).
#pragma once

#include "base/error.h"
#include "base/text.h"

enum { MAX_TERMS = 16384, MAX_TERM_NAME = 100 };

typedef struct {
    char name[MAX_TERM_NAME + 1];
    double weights[2]; // For the middlegame and the endgame.
    bool has_start, is_frozen[2];
    float largest_count;
    bool has_fraction;
    size_t last_count; // One more than the index of its latest count, or 0.
} UserTerm;

typedef struct {
    uint16_t term;
    float count;
} TermCount;

typedef struct {
    float result, phase;
    float shares[2]; // Of the middlegame and the endgame sum in the score: the phase's, times the row's scale factors.
    float offset;
    size_t first, end; // Its counts.
} TraceRow;

typedef struct {
    UserTerm *terms; // In the order in which they were first named.
    int term_count;
    uint16_t *slots; // A hash table of the names. Each is one more than a term's index, or 0.
    TraceRow *rows;
    size_t row_count, row_capacity;
    TermCount *counts;
    size_t count_count, count_capacity;
} TraceFile;

// Empty. Free it whether or not this succeeds.
bool trace_file_init(TraceFile *file, Error *error);
void trace_file_free(TraceFile *file);

// Keeps the terms.
void trace_file_free_rows(TraceFile *file);

// The term of that name, which is added if it is new. NULL if it cannot be.
UserTerm *trace_file_term(TraceFile *file, Text name, Error *error);

// A bad row is an error, which names its line.
bool trace_file_read(TraceFile *file, const char *path, Error *error);

// White's score, by the terms' weights.
double trace_file_score(const TraceFile *file, const TraceRow *row);

// The share of the terms in the rows that have a start.
double trace_file_share_started(const TraceFile *file);
