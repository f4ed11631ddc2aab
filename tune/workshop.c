#include "tune/workshop.h"

#include <stdarg.h>

#include "base/clock.h"

typedef struct {
    const Workshop *workshop;
    const Assignment *assignment;
    double *results;
    atomic_size_t turns_taken;
    atomic_bool abandoned;
} LoopContext;

int workshop_thread_total(const Workshop *workshop) {
    double threads = pool_size(workshop->pool);
    cluster_sum(&workshop->cluster, &threads, 1);
    return (int)threads;
}

void workshop_note(const Workshop *workshop, const char *format, ...) {
    if (!workshop->log) return;
    va_list arguments;
    va_start(arguments, format);
    vfprintf(workshop->log, format, arguments);
    va_end(arguments);
    fputc('\n', workshop->log);
    fflush(workshop->log);
}

// Processes take items by turns; within one, whichever thread is free takes the next.
static void work_through(void *context, int member) {
    LoopContext *shared = context;
    const Assignment *assignment = shared->assignment;
    const Cluster *cluster = &shared->workshop->cluster;
    while (!shared->abandoned) {
        const size_t item = shared->turns_taken++ * (size_t)(cluster->others + 1) + (size_t)cluster->rank;
        if (item >= assignment->items) return;
        const bool is_late =
            assignment->may_be_abandoned && assignment->deadline > 0 && clock_seconds() > assignment->deadline;
        if (!is_late) assignment->work(assignment->context, member, item, shared->results + item * assignment->width);
        if (is_late || (assignment->may_be_abandoned && workshop_interrupted(shared->workshop)))
            shared->abandoned = true;
    }
}

bool workshop_share(const Workshop *workshop, const Assignment *assignment, double results[]) {
    const size_t count = assignment->items * assignment->width;
    for (size_t i = 0; i < count; i++) results[i] = 0;
    LoopContext shared = {.workshop = workshop, .assignment = assignment, .results = results};
    pool_run(workshop->pool, work_through, &shared);
    // Each result is one process's number plus the others' zeros, so it is exact.
    cluster_sum(&workshop->cluster, results, count);
    return !assignment->may_be_abandoned || !cluster_any(&workshop->cluster, shared.abandoned);
}
