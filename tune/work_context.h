// What every long job is given: threads and processes to work with, and ways to tell the user and to be told to stop.
#pragma once

#include <stdatomic.h>
#include <stdint.h>
#include <stdio.h>

#include "base/pool.h"
#include "tune/cluster.h"

typedef struct {
    Pool *pool;
    Cluster cluster;
    FILE *log; // For progress and notes. May be NULL.
    Warnings warnings;
    const atomic_bool *interrupted; // May be NULL.
} WorkContext;

static inline bool work_interrupted(const WorkContext *work_context) {
    return work_context->interrupted && *work_context->interrupted;
}

// The threads of all processes.
int work_thread_total(const WorkContext *work_context);

// Writes a line to the log.
void work_note(const WorkContext *work_context, const char *format, ...) PRINTF_LIKE(2);

// Does one item on the given thread of the pool, and adds to its own row of results.
typedef void ItemWork(void *context, int thread_index, size_t item, double results[]);

typedef struct {
    size_t items, width; // The results are a row of `width` for each item.
    ItemWork *work;
    void *context;
    bool may_be_abandoned; // On an interruption, or at the deadline.
    double deadline;       // By `clock_seconds`; 0 for none.
} ParallelLoop;

// A parallel for loop over all threads of all processes. Each process must call it, and gets all the results. They do
// not depend on which thread did what. False if it was abandoned.
bool work_parallel_for(const WorkContext *work_context, const ParallelLoop *loop, double results[]);
