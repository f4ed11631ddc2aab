// Alternative replacement policies for the transposition table. They are only measured, never used in play.
#include "base/numbers.h"
#include "tt/entry.h"

enum { FAVOURED_PLIES = 2 };

static int64_t worth_by_policy(const TranspositionTable *tt, uint64_t word, uint32_t effort) {
    if (!word) return 0;
    const TranspositionEntry entry = unpack(word);
    switch (tt->trial->policy) {
    case POLICY_PV: return worth_of(tt, word) + FAVOURED_PLIES * entry.was_pv;
    case POLICY_CUTOFF: return worth_of(tt, word) + FAVOURED_PLIES * (entry.bound == BOUND_LOWER);
    case POLICY_SUBTREE: return 1 + (int64_t)effort;
    default: return worth_of(tt, word);
    }
}

static int choose_victim(const TranspositionTable *tt, const Bucket *bucket, uint64_t key, const uint32_t efforts[]) {
    if (tt->trial->policy == POLICY_ALWAYS) return (int)((key & CHECK_MASK) % TT_BUCKET_ENTRIES);
    int victim = 0;
    for (int slot = 1; slot < TT_BUCKET_ENTRIES; slot++)
        if (worth_by_policy(tt, bucket_load(bucket, slot), efforts[slot]) <
            worth_by_policy(tt, bucket_load(bucket, victim), efforts[victim]))
            victim = slot;
    return victim;
}

void tt_store_on_trial(TranspositionTable *tt, uint64_t key, TranspositionEntry entry) {
    if (tt->trial->policy == POLICY_NO_TABLE) return;
    Bucket *bucket = buckets_locate(&tt->storage, key).bucket;
    uint32_t *efforts = tt->trial->efforts + (bucket - tt->storage.buckets) * TT_BUCKET_ENTRIES;
    const int found = find_slot(bucket, key), slot = found == NO_SLOT ? choose_victim(tt, bucket, key, efforts) : found;
    const int64_t effort = (int64_t)entry.effort + (found == NO_SLOT ? 0 : efforts[slot]);
    efforts[slot] = (uint32_t)min_int64(effort, UINT32_MAX);
    set_check(bucket, slot, key);
    bucket_store(bucket, slot, found == NO_SLOT ? pack(entry, tt->age) : merge(tt, bucket_load(bucket, slot), entry));
}
