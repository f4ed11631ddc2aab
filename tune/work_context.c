#include "tune/work_context.h"

#include <stdarg.h>

#include "base/clock.h"

typedef struct {
    const WorkContext *work_context;
    const ParallelLoop *loop;
    double *results;
    atomic_size_t turns_taken;
    atomic_bool abandoned;
} LoopContext;

int work_thread_total(const WorkContext *work_context) {
    double threads = pool_size(work_context->pool);
    cluster_sum(&work_context->cluster, &threads, 1);
    return (int)threads;
}

void work_note(const WorkContext *work_context, const char *format, ...) {
    if (!work_context->log) return;
    va_list arguments;
    va_start(arguments, format);
    vfprintf(work_context->log, format, arguments);
    va_end(arguments);
    fputc('\n', work_context->log);
    fflush(work_context->log);
}

// Processes take items by turns; within one, whichever thread is free takes the next.
static void work_through(void *context, int thread_index) {
    LoopContext *shared = context;
    const ParallelLoop *loop = shared->loop;
    const Cluster *cluster = &shared->work_context->cluster;
    while (!shared->abandoned) {
        const size_t item = shared->turns_taken++ * (size_t)(cluster->others + 1) + (size_t)cluster->rank;
        if (item >= loop->items) return;
        const bool is_late = loop->may_be_abandoned && loop->deadline > 0 && clock_seconds() > loop->deadline;
        if (!is_late) loop->work(loop->context, thread_index, item, shared->results + item * loop->width);
        if (is_late || (loop->may_be_abandoned && work_interrupted(shared->work_context))) shared->abandoned = true;
    }
}

bool work_parallel_for(const WorkContext *work_context, const ParallelLoop *loop, double results[]) {
    const size_t count = loop->items * loop->width;
    for (size_t i = 0; i < count; i++) results[i] = 0;
    LoopContext shared = {.work_context = work_context, .loop = loop, .results = results};
    pool_run(work_context->pool, work_through, &shared);
    // Each result is one process's number plus the others' zeros, so it is exact.
    cluster_sum(&work_context->cluster, results, count);
    return !loop->may_be_abandoned || !cluster_any(&work_context->cluster, shared.abandoned);
}
