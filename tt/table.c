#include "tt/entry.h"

void table_clear(Table *table, Pool *pool) {
    buckets_clear(&table->storage, pool);
    table->age = 0;
    table->has_foreign_scores = false;
}

void table_advance_age(Table *table) { table->age = (uint8_t)((table->age + 1) % AGE_CYCLE); }

bool table_probe(const Table *table, uint64_t key, TableEntry *entry) {
    BucketAccess access = buckets_locate(&table->storage, key);
    bucket_begin_read(&access);
    const int slot = find_slot(access.bucket, key);
    if (slot == NO_SLOT) return false;
    const uint64_t word = bucket_load(access.bucket, slot);
    if (!word || !bucket_end_read(&access)) return false;
    *entry = unpack(word);
    return true;
}

void table_store(Table *table, uint64_t key, TableEntry entry) {
    if (UNLIKELY(table->trial != NULL)) {
        table_store_on_trial(table, key, entry);
        return;
    }
    BucketAccess access = buckets_locate(&table->storage, key);
    if (!bucket_begin_write(&access)) return;
    int slot = find_slot(access.bucket, key);
    if (slot == NO_SLOT) {
        slot = least_valuable_slot(table, access.bucket);
        set_check(access.bucket, slot, key);
        bucket_store(access.bucket, slot, pack(entry, table->age));
    } else {
        bucket_store(access.bucket, slot, merge(table, bucket_load(access.bucket, slot), entry));
    }
    bucket_end_write(&access);
}

// The keys are gone, but a bucket's place tells their range. An entry goes into every bucket that shares any of it.
void table_absorb(Table *table, const Bucket *bucket, uint64_t index, uint64_t count, uint8_t age) {
    const uint64_t span = UINT64_MAX / count, own_count = table->storage.count;
    const uint64_t first = count == own_count ? index : bits_scale(index * span, own_count);
    const uint64_t last = count == own_count ? index : bits_scale(index * span + span, own_count);
    table->age = age % AGE_CYCLE;
    for (Bucket *target = table->storage.buckets + first; target <= table->storage.buckets + last; target++)
        for (int from = 0; from < TABLE_BUCKET_ENTRIES; from++) {
            const uint64_t word = bucket_load(bucket, from);
            const int to = least_valuable_slot(table, target);
            if (worth_of(table, word) <= worth_of(table, bucket_load(target, to))) continue;
            set_check(target, to, check_of(bucket, from));
            bucket_store(target, to, word);
        }
}

void table_drop_evaluations(Bucket *bucket) {
    for (int slot = 0; slot < TABLE_BUCKET_ENTRIES; slot++) {
        const uint64_t word = bucket_load(bucket, slot);
        if (!word) continue;
        TableEntry entry = unpack(word);
        entry.evaluation = TABLE_NO_EVALUATION;
        bucket_store(bucket, slot, pack(entry, (uint8_t)(word >> AGE_SHIFT)));
    }
}

int table_permille_used(const Table *table) {
    int used = 0;
    for (int i = 0; i < SAMPLED_BUCKETS; i++)
        for (int slot = 0; slot < TABLE_BUCKET_ENTRIES; slot++) {
            const uint64_t word = bucket_load(&table->storage.buckets[i], slot);
            used += word && searches_since(table, word) == 0;
        }
    return used * 1000 / (SAMPLED_BUCKETS * TABLE_BUCKET_ENTRIES);
}
