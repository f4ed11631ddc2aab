#include "tt/proof_entry.h"

#include "base/memory.h"
#include "tests/support/support.h"

static TranspositionTable tt;
static const uint64_t KEY = 0x9d3c51e07a84b26f;

static void create(void) {
    Error error;
    Pool *pool = pool_create(1, &error);
    cr_assert(pool && buckets_resize(&tt.storage, MEBIBYTE, &error));
    tt_clear(&tt, pool);
    pool_destroy(pool);
}

static void destroy(void) { buckets_free(&tt.storage); }

TestSuite(proof_entry, .init = create, .fini = destroy);

Test(proof_entry, numbers_lose_less_than_one_percent) {
    for (ProofNumber number = 1; number <= MAX_PROOF_NUMBER; number += number / 7 + 1) {
        tt_store_proof(&tt, KEY, (ProofEntry){.proved_depth = 9, .phi = number, .delta = MAX_PROOF_NUMBER, .worth = 3});
        const ProofEntry found = tt_probe_proof(&tt, KEY);
        cr_assert(found.phi <= number && found.phi >= number - number / 100, "%u became %u", number, found.phi);
        cr_assert(found.delta == MAX_PROOF_NUMBER && found.proved_depth == 9 && !found.disproved_depth &&
                  found.worth == 3);
    }
}

Test(proof_entry, a_disproof_is_kept_exactly_beside_a_proof) {
    tt_store_proof(&tt, KEY, (ProofEntry){.proved_depth = 237, .disproved_depth = 235});
    const ProofEntry found = tt_probe_proof(&tt, KEY);
    cr_expect(found.proved_depth == 237 && found.disproved_depth == 235 && !found.phi && !found.delta);
}

Test(proof_entry, a_key_that_fools_alphabeta_gets_no_score_and_no_proof) {
    tt_store_proof(&tt, KEY, (ProofEntry){.proved_depth = 1});
    const uint64_t similar = KEY ^ (uint64_t)1 << 30;
    TranspositionEntry entry;
    cr_assert(tt_probe(&tt, similar, &entry));
    cr_expect_eq(entry.bound, BOUND_NONE);
    cr_expect_eq(tt_probe_proof(&tt, similar).proved_depth, NOT_PROVED);
}
