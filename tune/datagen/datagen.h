// Datagen makes training data: the engine plays itself from random openings, and each position gets its search's score.
#pragma once

#include "tune/datagen/starts.h"
#include "tune/work_context.h"

enum { DEFAULT_DATAGEN_NODES = 1500 };

typedef struct {
    const char *path;
    uint64_t positions; // That the file should hold in the end, counting those that it has.
    uint64_t seed;
    uint32_t nodes; // A soft limit for each move.
    const Tunables *tunables;
    int stride; // Plies from one scored position to the next.
    Starts starts;
} DatagenRequest;

typedef struct {
    uint64_t games, positions; // In the file.
    uint64_t new_positions;
    double seconds;
} DatagenSummary;

// An interruption is no failure: the file keeps every finished game, and the same request goes on from there.
bool datagen_run(const DatagenRequest *request, const WorkContext *work_context, DatagenSummary *summary, Error *error);
