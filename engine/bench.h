// The bench: fixed-depth searches whose node count is a signature of the search and the evaluation.
#pragma once

#include "engine/engine.h"
#include "engine/uci/output.h"

enum { BENCH_DEPTH = 13 };

// From Enroque's own games. The list ends with NULL.
extern const char *const BENCH_POSITIONS[];

typedef struct {
    uint64_t nodes, nodes_per_second;
} BenchResult;

// Prints a line for each position, and ends with "N nodes M nps". `signals` may be NULL.
BenchResult bench_run(Engine *engine, Limits limits, const Signals *signals, UciOutput *out);
