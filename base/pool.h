// A thread pool. The caller of `pool_run` is thread 0, so a pool of one starts no thread at all.
#pragma once

#include <pthread.h>

#include "base/error.h"

enum { MAX_THREADS = 1024 };

typedef struct Pool Pool;
typedef void PoolJob(void *context, int thread_index);

Pool *pool_create(int size, Error *error);
void pool_destroy(Pool *pool);
int pool_size(const Pool *pool);

// Runs the job once on every thread, and returns when all have finished. One caller at a time.
void pool_run(Pool *pool, PoolJob *job, void *context);

// Starts a lone thread, with a stack deep enough for a search on every system.
bool thread_start(pthread_t *thread, void *(*body)(void *), void *context, Error *error);

// The cores that this process may run on.
int thread_core_count(void);
