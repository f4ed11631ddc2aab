// Wide transposition table entries over the same buckets and stripes, for searches that need a whole position as the
// key, or several scores. Buckets hold one kind of entry until they are cleared.
#pragma once

#include "tt/buckets.h"

// `worth` must not be zero. Of a bucket's two entries, the one worth less is replaced.
typedef struct {
    uint64_t identity[2];
    uint64_t contents;
    uint32_t extra, worth;
} WideEntry;

// `key` chooses the bucket, and must follow from the identity. A probe fills the entry whose identity is given.
bool wide_probe(const Buckets *buckets, uint64_t key, WideEntry *entry);
void wide_store(const Buckets *buckets, uint64_t key, const WideEntry *entry);

// How many entries in a thousand are filled.
int wide_hashfull(const Buckets *buckets);
