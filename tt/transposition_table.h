// The transposition table (TT) of alpha-beta searches: six small entries to a bucket, replaced by depth and age. Any
// threads may probe, store and prefetch at once; the other calls need exclusive access.
#pragma once

#include "tt/buckets.h"

typedef enum { BOUND_NONE, BOUND_UPPER, BOUND_LOWER, BOUND_EXACT = BOUND_UPPER | BOUND_LOWER } Bound;

enum { TT_BUCKET_ENTRIES = 6, TT_MIN_DEPTH = -1, TT_MAX_DEPTH = 253 };

// An entry's `evaluation` when it has none.
enum { TABLE_NO_EVALUATION = 32002 };

typedef struct {
    uint16_t move; // Zero for none.
    int16_t score, evaluation;
    int depth;
    Bound bound;
    bool was_pv;     // The position has been on a principal variation.
    uint64_t effort; // The nodes that it took. It is not stored.
} TranspositionEntry;

// The replacement policy: which entry of a full bucket is replaced.
typedef enum {
    POLICY_DEPTH,    // The shallowest, counting age against it. This is the default.
    POLICY_PV,       // The same, with a bonus for principal variations.
    POLICY_CUTOFF,   // The same, with a bonus for cutoffs.
    POLICY_SUBTREE,  // The one that took the fewest nodes.
    POLICY_ALWAYS,   // The one that the key points at, whatever it holds.
    POLICY_NO_TABLE, // Nothing is stored.
    POLICY_COUNT,
} Policy;

// A policy under test. Only then does anyone keep the entries' efforts.
typedef struct {
    Policy policy;
    uint32_t *efforts; // TT_BUCKET_ENTRIES for each bucket.
} PolicyTrial;

// Zeroed, it needs `buckets_resize` and `tt_clear` before use.
typedef struct {
    Buckets storage;
    uint8_t age;
    bool has_foreign_scores; // It was loaded from a file that another evaluation filled.
    PolicyTrial *trial;      // NULL unless a policy is being measured.
} TranspositionTable;

void tt_clear(TranspositionTable *tt, Pool *pool);

// Starts a new search, which makes all stored entries older.
void tt_advance_age(TranspositionTable *tt);

// Copies out the key's entry. Only 21 bits of the key are checked, so the entry may, rarely, be another position's.
bool tt_probe(const TranspositionTable *tt, uint64_t key, TranspositionEntry *entry);

// An entry without a move keeps the move already stored for its key, and does not displace a much deeper one.
void tt_store(TranspositionTable *tt, uint64_t key, TranspositionEntry entry);

// Takes in the entries of a bucket from a TT that had `count` buckets, and that age.
void tt_absorb(TranspositionTable *tt, const Bucket *bucket, uint64_t index, uint64_t count, uint8_t age);

// Takes the static evaluations out of the bucket's entries, and leaves their moves, scores and depths.
void table_drop_evaluations(Bucket *bucket);

ALWAYS_INLINE void tt_prefetch(const TranspositionTable *tt, uint64_t key) { buckets_prefetch(&tt->storage, key); }

// UCI's hashfull: how many entries in a thousand the current search has written.
int tt_hashfull(const TranspositionTable *tt);
