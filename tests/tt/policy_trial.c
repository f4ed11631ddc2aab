#include "engine/commands/commands.h"
#include "tests/support/protocol.h"

// Whether the first entry outlives a bucketful of plain ones, of depth 5 and 100 nodes.
static bool survives(Policy policy, TranspositionEntry first) {
    uint32_t efforts[TT_BUCKET_ENTRIES] = {0};
    Bucket bucket = {0};
    TranspositionTable tt = {.storage = {.buckets = &bucket, .count = 1}, .trial = &(PolicyTrial){policy, efforts}};
    tt_store(&tt, 1, first);
    for (uint64_t key = 2; key <= 1 + TT_BUCKET_ENTRIES; key++)
        tt_store(&tt, key, (TranspositionEntry){.depth = 5, .bound = BOUND_UPPER, .effort = 100});
    return tt_probe(&tt, 1, &first);
}

Test(policy_trial, each_policy_favours_its_own_kind) {
    const TranspositionEntry kinds[] = {
        [POLICY_DEPTH] = {.depth = 6},
        [POLICY_PV] = {.depth = 4, .was_pv = true},
        [POLICY_CUTOFF] = {.depth = 4, .bound = BOUND_LOWER},
        [POLICY_SUBTREE] = {.depth = 1, .effort = 101},
    };
    for (Policy policy = POLICY_DEPTH; policy < POLICY_COUNT; policy++)
        for (Policy kind = POLICY_DEPTH; kind < COUNT_OF(kinds); kind++)
            cr_expect_eq(survives(policy, kinds[kind]),
                         kind == policy || (kind == POLICY_DEPTH && policy <= POLICY_CUTOFF), "policy %d, kind %d",
                         policy, kind);
}

Test(policy_trial, the_depth_policy_is_that_of_normal_play) {
    const char *path = scratch_text("one.epd", KIWIPETE "\n");
    const Outcome trial = RUN(&ENROQUE, "policies", path, "--depth", "12", "--kilobytes", "1024", "--policy", "none");
    const char *weights = scratch_text(
        "plain.weights",
        "enroque-weights 1 use_singular 0 use_unknown_reduction 0 reduction_principal 0 reduction_noisy_table_move 0 end");
    const Outcome normal = converse_about(
        "setoption name Hash value 1\nsetoption name WeightsFile value %s\nposition fen " KIWIPETE "\ngo depth 12\n",
        weights);
    cr_expect_eq(last_number_after(trial.out, "  depth "), last_number_after(normal.out, " nodes "));
    cr_expect_gt(last_number_after(trial.out, "  none "), last_number_after(normal.out, " nodes "));
}
