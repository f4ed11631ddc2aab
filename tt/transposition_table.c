#include "tt/entry.h"

void tt_clear(TranspositionTable *tt, Pool *pool) {
    buckets_clear(&tt->storage, pool);
    tt->age = 0;
    tt->has_foreign_scores = false;
}

void tt_advance_age(TranspositionTable *tt) { tt->age = (uint8_t)((tt->age + 1) % AGE_CYCLE); }

bool tt_probe(const TranspositionTable *tt, uint64_t key, TranspositionEntry *entry) {
    BucketAccess access = buckets_locate(&tt->storage, key);
    bucket_begin_read(&access);
    const int slot = find_slot(access.bucket, key);
    if (slot == NO_SLOT) return false;
    const uint64_t word = bucket_load(access.bucket, slot);
    if (!word || !bucket_end_read(&access)) return false;
    *entry = unpack(word);
    return true;
}

void tt_store(TranspositionTable *tt, uint64_t key, TranspositionEntry entry) {
    if (UNLIKELY(tt->trial != NULL)) {
        tt_store_on_trial(tt, key, entry);
        return;
    }
    BucketAccess access = buckets_locate(&tt->storage, key);
    if (!bucket_begin_write(&access)) return;
    int slot = find_slot(access.bucket, key);
    if (slot == NO_SLOT) {
        slot = least_valuable_slot(tt, access.bucket);
        set_check(access.bucket, slot, key);
        bucket_store(access.bucket, slot, pack(entry, tt->age));
    } else {
        bucket_store(access.bucket, slot, merge(tt, bucket_load(access.bucket, slot), entry));
    }
    bucket_end_write(&access);
}

// The keys are gone, but a bucket's place tells their range. An entry goes into every bucket that shares any of it.
void tt_absorb(TranspositionTable *tt, const Bucket *bucket, uint64_t index, uint64_t count, uint8_t age) {
    const uint64_t span = UINT64_MAX / count, own_count = tt->storage.count;
    const uint64_t first = count == own_count ? index : bits_scale(index * span, own_count);
    const uint64_t last = count == own_count ? index : bits_scale(index * span + span, own_count);
    tt->age = age % AGE_CYCLE;
    for (Bucket *target = tt->storage.buckets + first; target <= tt->storage.buckets + last; target++)
        for (int from = 0; from < TT_BUCKET_ENTRIES; from++) {
            const uint64_t word = bucket_load(bucket, from);
            const int to = least_valuable_slot(tt, target);
            if (worth_of(tt, word) <= worth_of(tt, bucket_load(target, to))) continue;
            set_check(target, to, check_of(bucket, from));
            bucket_store(target, to, word);
        }
}

void table_drop_evaluations(Bucket *bucket) {
    for (int slot = 0; slot < TT_BUCKET_ENTRIES; slot++) {
        const uint64_t word = bucket_load(bucket, slot);
        if (!word) continue;
        TranspositionEntry entry = unpack(word);
        entry.evaluation = TABLE_NO_EVALUATION;
        bucket_store(bucket, slot, pack(entry, (uint8_t)(word >> AGE_SHIFT)));
    }
}

int tt_hashfull(const TranspositionTable *tt) {
    int used = 0;
    for (int i = 0; i < SAMPLED_BUCKETS; i++)
        for (int slot = 0; slot < TT_BUCKET_ENTRIES; slot++) {
            const uint64_t word = bucket_load(&tt->storage.buckets[i], slot);
            used += word && searches_since(tt, word) == 0;
        }
    return used * 1000 / (SAMPLED_BUCKETS * TT_BUCKET_ENTRIES);
}
