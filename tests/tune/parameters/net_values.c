#include "tune/parameters/net_values.h"

#include "eval/nnue/accumulator.h"
#include "eval/nnue/network_file.h"
#include "tests/support/tuning.h"

static Network *built_in_with(const NetValues *values) {
    static Network *net; // It must outlive the copies.
    if (!net) net = nnue_load(NULL, &(Error){0});
    cr_assert(net);
    Network *changed = net_values_apply(net, values, &(Error){0});
    cr_assert(changed);
    return changed;
}

static Score score_with(NetValues values, const char *fen) {
    Network *net = built_in_with(&values);
    const Position position = position_of(fen);
    const Score score = nnue_evaluate(net, &position.board);
    memory_free(net);
    return score;
}

Test(net_values, the_neutral_ones_change_nothing) {
    const NetValues neutral = net_values_neutral();
    Network *net = nnue_load(NULL, &(Error){0}), *copy = built_in_with(&neutral);
    cr_expect_eq(nnue_fingerprint(copy), nnue_fingerprint(net));
    memory_free(net);
    memory_free(copy);
}

Test(net_values, each_acts_on_its_own_part) {
    static const char ROOK_UP[] = "4k3/pp6/8/8/8/8/PP6/R3K3 w - -"; // In output bucket 1.
    const NetValues neutral = net_values_neutral();
    const Score usual = score_with(neutral, ROOK_UP);
    NetValues values = neutral;
    values.scale[2] = 50;
    values.bias[0] = 99;
    values.piece_gain[QUEEN] = 150;
    cr_expect_eq(score_with(values, ROOK_UP), usual);
    values.bias[1] = 30;
    cr_expect_eq(score_with(values, ROOK_UP), usual + 30);
    values.scale[1] = 50;
    cr_expect_leq(abs(score_with(values, ROOK_UP) - (usual / 2 + 30)), usual / 20);
    values = neutral;
    values.piece_gain[ROOK] = 50;
    cr_expect_lt(score_with(values, ROOK_UP), usual);
}

// The fullest boards are scored at half their worth.
static const char *misscaled_net(void) {
    NetValues values = net_values_neutral();
    values.scale[5] = values.scale[6] = 50;
    Network *net = built_in_with(&values);
    cr_assert(nnue_save(net, scratch_path("misscaled"), &(Error){0}));
    memory_free(net);
    return scratch_path("misscaled");
}

Test(net_values, local_search_and_evolution_mend_a_misscaled_net) {
    static const char *const METHODS[] = {"hill", "genetic"};
    static const char KNIGHT_UP[] = "r1bqkb1r/ppp2ppp/8/8/8/5N2/PPP2PPP/R1BQKB1R w KQkq -"; // In output bucket 5.
    const Score usual = score_with(net_values_neutral(), KNIGHT_UP);
    const char *games = scratch_games("games", "2000");
    for (size_t i = 0; i < COUNT_OF(METHODS); i++) {
        expect_outcome(FIT(games, "--only", "net_scale", "--start", misscaled_net(), "--method", METHODS[i], "--lambda",
                           "1", "--prior", "0", "--evaluations", "600", "--no-match"),
                       STATUS_OK, "held-out");
        Network *net = nnue_load(scratch_path("out"), &(Error){0});
        cr_assert(net);
        const Position position = position_of(KNIGHT_UP);
        cr_expect_leq(abs(nnue_evaluate(net, &position.board) - usual), usual / 4, "%s", METHODS[i]);
        memory_free(net);
    }
}

Test(net_values, every_method_tunes_them_on_moves_and_games_into_a_net) {
    const char *pgn = scratch_text("pgn", "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 7. Bb3 d6 *");
    expect_outcome(FIT(pgn, "--objective", "moves", "--only", "net", "--method", "all", "--nodes", "20",
                       "--evaluations", "2", "--population", "2", "--games", "2"),
                   STATUS_OK, "the start (the built-in NNUE)");
    cr_expect(file_has_format(scratch_path("out"), &NNUE_FORMAT));
    expect_outcome(FIT("--objective", "games", "--only", "net", "--method", "all", "--nodes", "20", "--evaluations",
                       "2", "--population", "2", "--pairs", "1", "--games", "2"),
                   STATUS_OK, "the start (the built-in NNUE)");
    cr_expect(file_has_format(scratch_path("out"), &NNUE_FORMAT));
}

Test(net_values, are_tuned_apart_from_all_others) {
    expect_outcome(FIT("--objective", "games", "--method", "spsa", "--only", "net,search"), STATUS_USAGE,
                   "a run of their own");
    expect_outcome(FIT("x", "--method", "hill", "--start", misscaled_net()), STATUS_USAGE, "give --only net");
}
