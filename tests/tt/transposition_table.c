#include "tt/transposition_table.h"
#include "base/memory.h"
#include "tests/support/support.h"

static TranspositionTable tt;
static Pool *pool;

static void open_table(int threads) {
    Error error;
    pool = pool_create(threads, &error);
    cr_assert(pool && buckets_resize(&tt.storage, MEBIBYTE, &error));
    tt.storage.shared = threads > 1;
    tt_clear(&tt, pool);
}

static void close_table(void) {
    buckets_free(&tt.storage);
    pool_destroy(pool);
}

TestSuite(tt, .fini = close_table);

// Small keys all fall in the first bucket.
static void store_depth(uint64_t key, int depth) {
    tt_store(&tt, key, (TranspositionEntry){.move = 1, .depth = depth, .bound = BOUND_LOWER});
}

static bool holds(uint64_t key) { return tt_probe(&tt, key, &(TranspositionEntry){0}); }

Test(tt, gives_back_what_was_stored_until_cleared) {
    open_table(1);
    cr_expect_not(holds(0));
    tt_store(&tt, 77, (TranspositionEntry){65535, -32000, 123, TT_MAX_DEPTH, BOUND_UPPER, true, 0});
    TranspositionEntry entry;
    cr_assert(tt_probe(&tt, 77, &entry));
    cr_expect(entry.move == 65535 && entry.score == -32000 && entry.evaluation == 123);
    cr_expect(entry.depth == TT_MAX_DEPTH && entry.bound == BOUND_UPPER && entry.was_pv);
    cr_expect_not(holds(77 | 1 << 20));
    tt_clear(&tt, pool);
    cr_expect_not(holds(77));
}

Test(tt, a_deep_entry_outlives_shallow_stores) {
    open_table(1);
    store_depth(1, 20);
    for (uint64_t key = 2; key < 1000; key++) store_depth(key, 3);
    store_depth(1, 2);
    TranspositionEntry entry;
    cr_assert(tt_probe(&tt, 1, &entry));
    cr_expect_eq(entry.depth, 20);
}

Test(tt, an_old_deep_entry_yields) {
    open_table(1);
    store_depth(1, 20);
    for (int search = 0; search < 5; search++) tt_advance_age(&tt);
    for (uint64_t key = 2; key < 2 + TT_BUCKET_ENTRIES; key++) store_depth(key, 3);
    cr_expect_not(holds(1));
    for (uint64_t key = 2; key < 2 + TT_BUCKET_ENTRIES; key++) cr_expect(holds(key));
}

Test(tt, a_store_without_a_move_keeps_only_its_own_keys_move) {
    open_table(1);
    for (uint64_t key = 1; key <= TT_BUCKET_ENTRIES; key++) store_depth(key, 3);
    TranspositionEntry entry = {.depth = 9, .bound = BOUND_UPPER};
    tt_store(&tt, 1, entry);
    tt_store(&tt, 50, entry);
    cr_expect(tt_probe(&tt, 1, &entry) && entry.move == 1 && entry.depth == 9);
    cr_expect(tt_probe(&tt, 50, &entry) && entry.move == 0);
}

Test(tt, a_size_that_cannot_be_had_leaves_it_working) {
    open_table(1);
    store_depth(1, 5);
    Error error;
    cr_expect_not(buckets_resize(&tt.storage, (size_t)1 << 50, &error));
    expect_contains(error.message, "available");
    cr_expect(holds(1));
}

enum { STRESS_THREADS = 16, STRESS_ROUNDS = 200000, CONTENDED_KEYS = 20 };

typedef struct {
    atomic_long hits, torn;
} Stress;

// More keys than one bucket holds, so its slots keep changing hands. Each entry spells out its key.
static void contend(void *context, int thread_index) {
    Stress *stress = context;
    Random random = random_stream(7, (uint64_t)thread_index);
    long hits = 0, torn = 0;
    for (int round = 0; round < STRESS_ROUNDS; round++) {
        const uint16_t key = (uint16_t)(1 + random_below(&random, CONTENDED_KEYS));
        TranspositionEntry entry;
        if (tt_probe(&tt, key, &entry)) {
            hits++;
            torn += entry.move != key || entry.score != -entry.evaluation;
        } else {
            const int16_t value = (int16_t)random_below(&random, 30000);
            tt_store(&tt, key, (TranspositionEntry){key, value, (int16_t)-value, 5, BOUND_EXACT, false, 0});
        }
    }
    stress->hits += hits;
    stress->torn += torn;
}

Test(tt, many_threads_never_see_a_torn_entry) {
    open_table(STRESS_THREADS);
    Stress stress = {0};
    pool_run(pool, contend, &stress);
    cr_expect_gt(stress.hits, 0);
    cr_expect_eq(stress.torn, 0);
}

Test(tt, a_busy_stripe_is_a_miss_and_a_skipped_store) {
    open_table(2);
    store_depth(1, 5);
    BucketAccess writer = buckets_locate(&tt.storage, 1);
    cr_assert(bucket_begin_write(&writer));
    cr_expect_not(holds(1));
    store_depth(2, 5);
    bucket_end_write(&writer);
    cr_expect(holds(1) && !holds(2));
}
