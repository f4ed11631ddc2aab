#include "base/pool.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/numbers.h"
#include "base/system.h"

typedef struct {
    Pool *pool;
    pthread_t thread;
} PoolThread;

struct Pool {
    pthread_mutex_t lock;
    pthread_cond_t job_posted, job_done;
    PoolJob *job; // NULL tells the threads to exit.
    void *context;
    uint64_t jobs_posted;
    int working;
    int size;
    PoolThread threads[];
};

bool thread_start(pthread_t *thread, void *(*body)(void *), void *context, Error *error) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, 8 * MEBIBYTE);
    const int failure = pthread_create(thread, &attributes, body, context);
    pthread_attr_destroy(&attributes);
    return !failure || FAIL(error, "cannot start a thread: %s", strerror(failure));
}

int thread_core_count(void) { return clamp_int(system_core_count(), 1, MAX_THREADS); }

static void *serve(void *argument) {
    const PoolThread *self = argument;
    Pool *pool = self->pool;
    const int index = (int)(self - pool->threads);
    system_place_thread(index);
    pthread_mutex_lock(&pool->lock);
    for (uint64_t jobs_seen = 0;; jobs_seen++) {
        while (pool->jobs_posted == jobs_seen) pthread_cond_wait(&pool->job_posted, &pool->lock);
        if (!pool->job) break;
        pthread_mutex_unlock(&pool->lock);
        pool->job(pool->context, index);
        pthread_mutex_lock(&pool->lock);
        if (--pool->working == 0) pthread_cond_signal(&pool->job_done);
    }
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

static void post(Pool *pool, PoolJob *job, void *context) {
    pthread_mutex_lock(&pool->lock);
    pool->job = job;
    pool->context = context;
    pool->working = pool->size - 1;
    pool->jobs_posted++;
    pthread_cond_broadcast(&pool->job_posted);
    pthread_mutex_unlock(&pool->lock);
}

Pool *pool_create(int size, Error *error) {
    Pool *pool = calloc(1, sizeof(Pool) + (size_t)size * sizeof(PoolThread));
    if (!pool) return FAIL_WITH(NULL, error, "out of memory for %d threads", size);
    pthread_mutex_init(&pool->lock, NULL);
    pthread_cond_init(&pool->job_posted, NULL);
    pthread_cond_init(&pool->job_done, NULL);
    for (pool->size = 1; pool->size < size; pool->size++) {
        PoolThread *slot = &pool->threads[pool->size];
        slot->pool = pool;
        if (!thread_start(&slot->thread, serve, slot, error)) {
            pool_destroy(pool);
            return NULL;
        }
    }
    return pool;
}

void pool_destroy(Pool *pool) {
    if (!pool) return;
    post(pool, NULL, NULL);
    for (int i = 1; i < pool->size; i++) pthread_join(pool->threads[i].thread, NULL);
    pthread_mutex_destroy(&pool->lock);
    pthread_cond_destroy(&pool->job_posted);
    pthread_cond_destroy(&pool->job_done);
    free(pool);
}

int pool_size(const Pool *pool) { return pool->size; }

void pool_run(Pool *pool, PoolJob *job, void *context) {
    post(pool, job, context);
    job(context, 0);
    pthread_mutex_lock(&pool->lock);
    while (pool->working) pthread_cond_wait(&pool->job_done, &pool->lock);
    pthread_mutex_unlock(&pool->lock);
}
