#include "tt/table.h"

#include <limits.h>

// A bucket's first six words are entries. Its last two hold their key checks, three to a word.
enum { CHECK_BITS = 21, CHECKS_PER_WORD = 3, FIRST_CHECK_WORD = TABLE_BUCKET_ENTRIES, NO_SLOT = TABLE_BUCKET_ENTRIES };
static const uint64_t CHECK_MASK = (1 << CHECK_BITS) - 1;

// An entry's word, from the lowest bit: move, score and evaluation in 16 bits each, then these.
enum { DEPTH_SHIFT = 48, BOUND_SHIFT = 56, PRINCIPAL_SHIFT = 58, AGE_SHIFT = 59, AGE_CYCLE = 32 };
// Depths are stored from 1, so that only an empty word is zero.
enum { DEPTH_OFFSET = 1 - TABLE_MIN_DEPTH };

enum {
    PLIES_PER_AGE = 4,     // How much depth one search's age is worth.
    OVERWRITE_MARGIN = 4,  // How much shallower a new result for the same key may be.
    PRINCIPAL_MARGIN = 2,  // And how much more, on a principal variation.
    SAMPLED_BUCKETS = 500, // For the share in use.
};

static inline uint64_t pack(TableEntry entry, uint8_t age) {
    return entry.move | (uint64_t)(uint16_t)entry.score << 16 | (uint64_t)(uint16_t)entry.evaluation << 32 |
           (uint64_t)(entry.depth + DEPTH_OFFSET) << DEPTH_SHIFT | (uint64_t)entry.bound << BOUND_SHIFT |
           (uint64_t)entry.was_principal << PRINCIPAL_SHIFT | (uint64_t)age << AGE_SHIFT;
}

static inline int depth_of(uint64_t word) { return (uint8_t)(word >> DEPTH_SHIFT) - DEPTH_OFFSET; }
static inline int searches_since(const Table *table, uint64_t word) {
    return (int)((table->age - (word >> AGE_SHIFT)) % AGE_CYCLE);
}

static inline TableEntry unpack(uint64_t word) {
    return (TableEntry){
        .move = (uint16_t)word,
        .score = (int16_t)(word >> 16),
        .evaluation = (int16_t)(word >> 32),
        .depth = depth_of(word),
        .bound = (Bound)(word >> BOUND_SHIFT & BOUND_EXACT),
        .was_principal = word >> PRINCIPAL_SHIFT & 1,
    };
}

// The top bit of the lowest check in the word that equals the key's, and perhaps higher bits; zero if there is none.
static inline uint64_t matching_checks(uint64_t checks, uint64_t key) {
    const uint64_t ones = 1 | (uint64_t)1 << CHECK_BITS | (uint64_t)1 << 2 * CHECK_BITS;
    const uint64_t differences = checks ^ (key & CHECK_MASK) * ones;
    return (differences - ones) & ~differences & ones << (CHECK_BITS - 1);
}

static inline int find_slot(const Bucket *bucket, uint64_t key) {
    const uint64_t first = matching_checks(bucket_load(bucket, FIRST_CHECK_WORD), key);
    const uint64_t second = matching_checks(bucket_load(bucket, FIRST_CHECK_WORD + 1), key);
    if (!(first | second)) return NO_SLOT;
    return bits_lowest(first ? first : second) / CHECK_BITS + (first ? 0 : CHECKS_PER_WORD);
}

static inline void set_check(Bucket *bucket, int slot, uint64_t key) {
    const int word = FIRST_CHECK_WORD + slot / CHECKS_PER_WORD, shift = slot % CHECKS_PER_WORD * CHECK_BITS;
    bucket_store(bucket, word, (bucket_load(bucket, word) & ~(CHECK_MASK << shift)) | (key & CHECK_MASK) << shift);
}

static inline int worth_of(const Table *table, uint64_t word) {
    return word ? depth_of(word) + PLIES_PER_AGE * (AGE_CYCLE - searches_since(table, word)) : 0;
}

static inline int least_valuable_slot(const Table *table, const Bucket *bucket) {
    int least = INT_MAX;
    for (int slot = 0; slot < TABLE_BUCKET_ENTRIES; slot++) {
        // The slot rides in the low bits, which spares the loop a branch that cannot be predicted.
        const int ranked = worth_of(table, bucket_load(bucket, slot)) * BUCKET_WORDS + slot;
        least = ranked < least ? ranked : least;
    }
    return least % BUCKET_WORDS;
}

static inline uint64_t merge(const Table *table, uint64_t old, TableEntry entry) {
    if (!entry.move) entry.move = (uint16_t)old;
    const int margin = OVERWRITE_MARGIN + (entry.was_principal ? PRINCIPAL_MARGIN : 0);
    const bool supersedes =
        entry.bound == BOUND_EXACT || searches_since(table, old) > 0 || entry.depth + margin > depth_of(old);
    return supersedes ? pack(entry, table->age) : (old & ~(uint64_t)UINT16_MAX) | entry.move;
}

void table_clear(Table *table, Pool *pool) {
    buckets_clear(&table->storage, pool);
    table->age = 0;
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
            set_check(target, to,
                      bucket_load(bucket, FIRST_CHECK_WORD + from / CHECKS_PER_WORD) >>
                          from % CHECKS_PER_WORD * CHECK_BITS);
            bucket_store(target, to, word);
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
