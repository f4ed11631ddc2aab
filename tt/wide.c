#include "tt/wide.h"

enum { CONTENTS_WORD = 2, WORTH_WORD = 3, ENTRY_WORDS = 4, WORTH_SHIFT = 32 };

static bool holds(const Bucket *bucket, int first, const WideEntry *entry) {
    return bucket_load(bucket, first) == entry->identity[0] && bucket_load(bucket, first + 1) == entry->identity[1];
}

bool wide_probe(const Buckets *buckets, uint64_t key, WideEntry *entry) {
    BucketAccess access = buckets_locate(buckets, key);
    bucket_begin_read(&access);
    const int first = holds(access.bucket, 0, entry) ? 0 : ENTRY_WORDS;
    if (!holds(access.bucket, first, entry)) return false;
    const uint64_t contents = bucket_load(access.bucket, first + CONTENTS_WORD);
    const uint64_t last = bucket_load(access.bucket, first + WORTH_WORD);
    if (!last || !bucket_end_read(&access)) return false;
    entry->contents = contents;
    entry->extra = (uint32_t)last;
    entry->worth = (uint32_t)(last >> WORTH_SHIFT);
    return true;
}

void wide_store(const Buckets *buckets, uint64_t key, const WideEntry *entry) {
    BucketAccess access = buckets_locate(buckets, key);
    if (!bucket_begin_write(&access)) return;
    Bucket *bucket = access.bucket;
    const bool takes_second =
        holds(bucket, ENTRY_WORDS, entry) ||
        (!holds(bucket, 0, entry) && bucket_load(bucket, ENTRY_WORDS + WORTH_WORD) < bucket_load(bucket, WORTH_WORD));
    const uint64_t words[ENTRY_WORDS] = {entry->identity[0], entry->identity[1], entry->contents,
                                         (uint64_t)entry->worth << WORTH_SHIFT | entry->extra};
    for (int i = 0; i < ENTRY_WORDS; i++) bucket_store(bucket, (takes_second ? ENTRY_WORDS : 0) + i, words[i]);
    bucket_end_write(&access);
}

int wide_hashfull(const Buckets *buckets) {
    int used = 0;
    for (int i = 0; i < SAMPLED_BUCKETS; i++)
        for (int word = WORTH_WORD; word < BUCKET_WORDS; word += ENTRY_WORDS)
            used += bucket_load(&buckets->buckets[i], word) != 0;
    return used * 1000 / (SAMPLED_BUCKETS * BUCKET_WORDS / ENTRY_WORDS);
}
