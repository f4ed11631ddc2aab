// The storage under a transposition table (TT): cache-line buckets of words, with sequence locks striped over them.
//
// A stripe is a sequence count, odd while a writer holds it. A reader checks that the count was even and did not move,
// so it never accepts a torn entry. Nobody waits, since users run more threads than cores: a busy stripe is a miss for
// a reader and a skipped store for a writer. While the buckets are not shared, no stripe is touched.
#pragma once

#include <stdalign.h>
#include <stdatomic.h>

#include "base/bits.h"
#include "base/error.h"
#include "base/pool.h"

enum { BUCKET_WORDS = 8, STRIPE_COUNT = 2048 };

// The buckets that are sampled for hashfull. No TT has fewer.
enum { SAMPLED_BUCKETS = 500 };

typedef struct {
    alignas(CACHE_LINE) _Atomic uint64_t words[BUCKET_WORDS];
} Bucket;

typedef struct {
    alignas(CACHE_LINE) _Atomic uint64_t sequence;
} Stripe;

// Zeroed, it has no buckets yet.
typedef struct {
    Bucket *buckets;
    size_t count;
    Stripe *stripes;
    bool shared; // Whether several threads use it. Change it only while none does.
} Buckets;

// Replaces the buckets with new ones, which must be cleared before use: that is the slow part, and a caller may put it
// off. If that much memory cannot be had, the old ones stay as they were.
bool buckets_resize(Buckets *buckets, size_t bytes, Error *error);
void buckets_clear(Buckets *buckets, Pool *pool);
void buckets_free(Buckets *buckets);

// Where a key lives. The place comes from the key's high bits, so an entry should check the low ones.
typedef struct {
    Bucket *bucket;
    Stripe *stripe; // NULL while not shared.
    uint64_t sequence;
} BucketAccess;

static inline BucketAccess buckets_locate(const Buckets *buckets, uint64_t key) {
    const size_t index = bits_scale(key, buckets->count);
    return (BucketAccess){&buckets->buckets[index], buckets->shared ? &buckets->stripes[index % STRIPE_COUNT] : NULL,
                          0};
}

// Prefetchers are always inlined: gcc takes a call to one for having no effect, and drops it.
ALWAYS_INLINE void buckets_prefetch(const Buckets *buckets, uint64_t key) {
    const BucketAccess access = buckets_locate(buckets, key);
    __builtin_prefetch(access.bucket);
    if (access.stripe) __builtin_prefetch(access.stripe, 1);
}

static inline uint64_t bucket_load(const Bucket *bucket, int word) {
    return atomic_load_explicit(&bucket->words[word], memory_order_relaxed);
}

static inline void bucket_store(Bucket *bucket, int word, uint64_t value) {
    atomic_store_explicit(&bucket->words[word], value, memory_order_relaxed);
}

static inline void bucket_begin_read(BucketAccess *access) {
    if (access->stripe) access->sequence = atomic_load_explicit(&access->stripe->sequence, memory_order_acquire);
}

// Whether the words loaded since `bucket_begin_read` belong together.
static inline bool bucket_end_read(const BucketAccess *access) {
    if (!access->stripe) return true;
    atomic_thread_fence(memory_order_acquire);
    return access->sequence % 2 == 0 &&
           atomic_load_explicit(&access->stripe->sequence, memory_order_relaxed) == access->sequence;
}

// False if another writer holds the stripe.
static inline bool bucket_begin_write(BucketAccess *access) {
    if (!access->stripe) return true;
    access->sequence = atomic_load_explicit(&access->stripe->sequence, memory_order_relaxed) & ~(uint64_t)1;
    if (!atomic_compare_exchange_strong_explicit(&access->stripe->sequence, &access->sequence, access->sequence + 1,
                                                 memory_order_acquire, memory_order_relaxed))
        return false;
    atomic_thread_fence(memory_order_release);
    return true;
}

static inline void bucket_end_write(const BucketAccess *access) {
    if (access->stripe) atomic_store_explicit(&access->stripe->sequence, access->sequence + 2, memory_order_release);
}
