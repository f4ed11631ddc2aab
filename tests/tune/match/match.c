#include "tests/support/tuning.h"
#include "tune/match/stats.h"

Test(match, elo_and_its_error_come_from_the_pairs) {
    // fastchess gives -1.74 +/- 32.21 for these pairs.
    const Elo elo = match_stats_elo(&(MatchStats){.pairs = {4, 28, 38, 25, 5}});
    cr_expect_float_eq(elo.value, -1.74, 0.05);
    cr_expect_float_eq(elo.error, 32.21, 0.2);
    cr_expect_float_eq(match_stats_elo(&(MatchStats){.pairs = {[3] = 10000}}).value, 190.8, 0.1);
}

Test(match, a_sweep_is_a_clear_win) {
    const Elo elo = match_stats_elo(&(MatchStats){.pairs = {[4] = 10}});
    cr_expect_float_eq(elo.value, 763, 1);
    cr_expect_float_eq(elo.error, 561, 2);
}

Test(match, equal_players_split_every_pair) {
    expect_outcome(RUN(&ENROQUE_TUNE, "match", "net", "net", "--games", "8", "--nodes", "100"), STATUS_OK,
                   ": +0.0 +/- ");
}

Test(match, bad_weights_lose_with_any_number_of_threads) {
    const char *bad = scratch_text("bad", "enroque-weights 1\nmaterial 300 300 0 0 0 0 0 0 -300 -300\nend\n");
    const Outcome one =
        RUN(&ENROQUE_TUNE, "match", bad, "classical", "--games", "12", "--nodes", "200", "--threads", "1");
    const Outcome many =
        RUN(&ENROQUE_TUNE, "match", bad, "classical", "--games", "12", "--nodes", "200", "--threads", "4");
    cr_expect_lt(figure_after(one.out, "classical: "), -200);
    cr_expect_str_eq(one.out, many.out);
}
