#include "tt/proof_entry.h"

#include "tt/entry.h"

// The two numbers and the proved depth take the place of the move and the score. More of the key takes that of the
// evaluation, and is short enough to pass for one.
enum { NUMBER_BITS = 12, MANTISSA_BITS = 7, PROVED_SHIFT = 2 * NUMBER_BITS, KEY_BITS = 15 };
enum { NUMBER_MASK = (1 << NUMBER_BITS) - 1, MANTISSA_RANGE = 1 << MANTISSA_BITS };

// A small floating-point number.
static uint64_t pack_number(ProofNumber number) {
    if (number < MANTISSA_RANGE) return number;
    const int exponent = bits_highest(number) - MANTISSA_BITS;
    return (uint64_t)exponent * MANTISSA_RANGE + (number >> exponent);
}

static ProofNumber unpack_number(uint64_t packed) {
    if (packed < MANTISSA_RANGE) return (ProofNumber)packed;
    const uint64_t number = (MANTISSA_RANGE + packed % MANTISSA_RANGE) << (packed / MANTISSA_RANGE - 1);
    return number < MAX_PROOF_NUMBER ? (ProofNumber)number : MAX_PROOF_NUMBER;
}

static int16_t further_check(uint64_t key) {
    return (int16_t)((int)(key >> CHECK_BITS & ((1 << KEY_BITS) - 1)) - (1 << (KEY_BITS - 1)));
}

ProofEntry tt_probe_proof(const TranspositionTable *tt, uint64_t key) {
    TranspositionEntry found;
    if (!tt_probe(tt, key, &found) || found.bound != BOUND_NONE || found.evaluation != further_check(key))
        return (ProofEntry){.proved_depth = NOT_PROVED};
    const uint32_t contents = found.move | (uint32_t)(uint16_t)found.score << 16;
    const uint32_t first = contents & NUMBER_MASK, second = contents >> NUMBER_BITS & NUMBER_MASK;
    return (ProofEntry){.proved_depth = (int)(contents >> PROVED_SHIFT),
                        .phi = second ? unpack_number(first) : 0,
                        .delta = unpack_number(second),
                        .disproved_depth = second ? 0 : (int)first,
                        .worth = found.depth};
}

void tt_store_proof(TranspositionTable *tt, uint64_t key, ProofEntry entry) {
    const uint64_t numbers = entry.delta ? pack_number(entry.phi) | pack_number(entry.delta) << NUMBER_BITS
                                         : (uint64_t)entry.disproved_depth;
    const uint64_t word = pack((TranspositionEntry){.evaluation = further_check(key), .depth = entry.worth}, tt->age) |
                          numbers | (uint64_t)entry.proved_depth << PROVED_SHIFT;
    BucketAccess access = buckets_locate(&tt->storage, key);
    if (!bucket_begin_write(&access)) return;
    int slot = find_slot(access.bucket, key);
    if (slot == NO_SLOT) {
        slot = least_valuable_slot(tt, access.bucket);
        set_check(access.bucket, slot, key);
    }
    bucket_store(access.bucket, slot, word);
    bucket_end_write(&access);
}
