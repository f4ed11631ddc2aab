// The layout of transposition table (TT) entries in a bucket, and their worth for replacement. For tt/ alone.
#pragma once

#include <limits.h>

#include "tt/transposition_table.h"

// A bucket's first six words are entries. Its last two hold their key checks, three to a word.
enum { CHECK_BITS = 21, CHECKS_PER_WORD = 3, FIRST_CHECK_WORD = TT_BUCKET_ENTRIES, NO_SLOT = TT_BUCKET_ENTRIES };
static const uint64_t CHECK_MASK = (1 << CHECK_BITS) - 1;

// An entry's word, from the lowest bit: move, score and evaluation in 16 bits each, then these.
enum { DEPTH_SHIFT = 48, BOUND_SHIFT = 56, PV_SHIFT = 58, AGE_SHIFT = 59, AGE_CYCLE = 32 };
// Depths are stored from 1, so that only an empty word is zero.
enum { DEPTH_OFFSET = 1 - TT_MIN_DEPTH };

enum {
    PLIES_PER_AGE = 4,    // How much depth one search's age is worth.
    OVERWRITE_MARGIN = 4, // How much shallower a new result for the same key may be.
    PV_MARGIN = 2,        // And how much more, on a principal variation.
};

static inline uint64_t pack(TranspositionEntry entry, uint8_t age) {
    return entry.move | (uint64_t)(uint16_t)entry.score << 16 | (uint64_t)(uint16_t)entry.evaluation << 32 |
           (uint64_t)(entry.depth + DEPTH_OFFSET) << DEPTH_SHIFT | (uint64_t)entry.bound << BOUND_SHIFT |
           (uint64_t)entry.was_pv << PV_SHIFT | (uint64_t)age << AGE_SHIFT;
}

static inline int depth_of(uint64_t word) { return (uint8_t)(word >> DEPTH_SHIFT) - DEPTH_OFFSET; }
static inline int searches_since(const TranspositionTable *tt, uint64_t word) {
    return (int)((tt->age - (word >> AGE_SHIFT)) % AGE_CYCLE);
}

static inline TranspositionEntry unpack(uint64_t word) {
    return (TranspositionEntry){
        .move = (uint16_t)word,
        .score = (int16_t)(word >> 16),
        .evaluation = (int16_t)(word >> 32),
        .depth = depth_of(word),
        .bound = (Bound)(word >> BOUND_SHIFT & BOUND_EXACT),
        .was_pv = word >> PV_SHIFT & 1,
    };
}

// The top bit of the lowest check in the word that equals the key's, and perhaps higher bits; zero if there is none.
// Only a check that is equal leaves a zero, which alone borrows when one is taken from each.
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

static inline uint64_t check_of(const Bucket *bucket, int slot) {
    const int word = FIRST_CHECK_WORD + slot / CHECKS_PER_WORD, shift = slot % CHECKS_PER_WORD * CHECK_BITS;
    return bucket_load(bucket, word) >> shift & CHECK_MASK;
}

static inline void set_check(Bucket *bucket, int slot, uint64_t key) {
    const int word = FIRST_CHECK_WORD + slot / CHECKS_PER_WORD, shift = slot % CHECKS_PER_WORD * CHECK_BITS;
    bucket_store(bucket, word, (bucket_load(bucket, word) & ~(CHECK_MASK << shift)) | (key & CHECK_MASK) << shift);
}

static inline int worth_of(const TranspositionTable *tt, uint64_t word) {
    return word ? depth_of(word) + PLIES_PER_AGE * (AGE_CYCLE - searches_since(tt, word)) : 0;
}

static inline int least_valuable_slot(const TranspositionTable *tt, const Bucket *bucket) {
    int least = INT_MAX;
    for (int slot = 0; slot < TT_BUCKET_ENTRIES; slot++) {
        // The slot rides in the low bits, which spares the loop a branch that cannot be predicted.
        const int ranked = worth_of(tt, bucket_load(bucket, slot)) * BUCKET_WORDS + slot;
        least = ranked < least ? ranked : least;
    }
    return least % BUCKET_WORDS;
}

static inline uint64_t merge(const TranspositionTable *tt, uint64_t old, TranspositionEntry entry) {
    if (!entry.move) entry.move = (uint16_t)old;
    const int margin = OVERWRITE_MARGIN + (entry.was_pv ? PV_MARGIN : 0);
    const bool supersedes =
        entry.bound == BOUND_EXACT || searches_since(tt, old) > 0 || entry.depth + margin > depth_of(old);
    return supersedes ? pack(entry, tt->age) : (old & ~(uint64_t)UINT16_MAX) | entry.move;
}

// `tt_store`, for a TT with a PolicyTrial.
void tt_store_on_trial(TranspositionTable *tt, uint64_t key, TranspositionEntry entry);
