#include "tt/wide.h"
#include "tests/support/support.h"

static bool holds(const Buckets *buckets, uint64_t first, uint64_t second) {
    return wide_probe(buckets, 0, &(WideEntry){.identity = {first, second}});
}

Test(wide, checks_the_whole_identity_and_keeps_the_worthier) {
    Buckets buckets = {0};
    Error error;
    Pool *pool = pool_create(1, &error);
    cr_assert(pool && buckets_resize(&buckets, sizeof(Bucket), &error));
    buckets_clear(&buckets, pool);
    cr_expect_not(holds(&buckets, 0, 0));
    wide_store(&buckets, 0, &(WideEntry){{1, 2}, UINT64_MAX, 7, 9});
    for (uint64_t other = 3; other < 9; other++) wide_store(&buckets, 0, &(WideEntry){{other, 2}, .worth = 1});

    WideEntry entry = {.identity = {1, 2}};
    cr_expect(wide_probe(&buckets, 0, &entry) && entry.contents == UINT64_MAX && entry.extra == 7 && entry.worth == 9);
    cr_expect(holds(&buckets, 8, 2) && !holds(&buckets, 7, 2) && !holds(&buckets, 1, 2 | (uint64_t)1 << 63));
    buckets_free(&buckets);
    pool_destroy(pool);
}
