#include "tt/buckets.h"

#include <string.h>

#include "base/memory.h"
#include "base/numbers.h"

typedef struct {
    Buckets *buckets;
    int threads;
} ClearContext;

// Each thread touches its own share first, which also spreads the pages over the machine's NUMA nodes.
static void clear_share(void *context, int thread_index) {
    const ClearContext *clear = context;
    const Range share = range_share(clear->buckets->count, thread_index, clear->threads);
    memset(clear->buckets->buckets + share.begin, 0, (share.end - share.begin) * sizeof(Bucket));
}

void buckets_clear(Buckets *buckets, Pool *pool) {
    ClearContext clear = {buckets, pool_size(pool)};
    pool_run(pool, clear_share, &clear);
}

bool buckets_resize(Buckets *buckets, size_t bytes, Error *error) {
    const size_t mebibytes = bytes / MEBIBYTE;
    const size_t obtainable = (memory_available() + buckets->count * sizeof(Bucket)) / MEBIBYTE;
    if (mebibytes > obtainable) return FAIL(error, "%zu MB is more than the %zu MB available", mebibytes, obtainable);

    if (!buckets->stripes) buckets->stripes = memory_allocate_zeroed(STRIPE_COUNT * sizeof(Stripe));
    // The new memory costs nothing until it is cleared, and by then the old is gone.
    Bucket *fresh = buckets->stripes ? memory_allocate(bytes) : NULL;
    if (!fresh) return FAIL(error, "the system refused %zu MB of memory", mebibytes);
    memory_free(buckets->buckets);
    buckets->buckets = fresh;
    buckets->count = bytes / sizeof(Bucket);
    return true;
}

void buckets_free(Buckets *buckets) {
    memory_free(buckets->buckets);
    memory_free(buckets->stripes);
    *buckets = (Buckets){0};
}
