#include "tests/support/games.h"
#include "tests/support/tuning.h"

static void expect_win(const char *game, const char *first, const char *second, const char *games) {
    const Outcome outcome =
        RUN(&ENROQUE_TUNE, "match", first, second, "--game", game, "--games", games, "--threads", "1", "--json");
    cr_expect_gt(figure_after(outcome.out, "\"elo\": "), figure_after(outcome.out, "\"error\": "), "%s: %s", game,
                 outcome.out);
}

Test(games, depth_1_beats_random_play) {
    for (int i = 0; i < BOARD_GAME_COUNT; i++) expect_win(BOARD_GAMES[i].rules->name, "depth=1", "random", "100");
}

Test(games, a_deeper_search_beats_depth_1) {
    expect_win("chess", "depth=4", "depth=1", "40");
    expect_win("connect4", "depth=4", "depth=1", "60");
    expect_win("othello", "depth=3", "depth=1", "60");
    expect_win("rolit3", "depth=2", "depth=1", "300");
    expect_win("rolit4", "depth=2", "depth=1", "200");
    expect_win("einstein", "depth=2", "depth=1", "4000");
}

Test(games, fit_repairs_a_spoilt_weight) {
    const char *start = scratch_text("start.weights", "enroque-weights 1\nconnect4_column 120 60 0 -40\nend\n"),
               *out = scratch_path("out.weights");
    const Outcome outcome =
        RUN(&ENROQUE_TUNE, "fit", "--game", "connect4", "--objective", "games", "--method", "spsa", "--start", start,
            "--only", "*column", "--nodes", "100", "--evaluations", "1000", "--games", "200", "--out", out, "--json");
    cr_expect_gt(figure_after(outcome.out, "\"elo\": "), figure_after(outcome.out, "\"error\": "), "%s", outcome.out);
    Buffer saved = contents_of(out);
    cr_expect(strstr(saved.bytes, "connect4_open_pair") && !strstr(saved.bytes, "material"));
    buffer_free(&saved);
    expect_outcome(RUN(&ENROQUE_TUNE, "fit", "--game", "othello", "--method", "hill", "--out", out), STATUS_USAGE,
                   "by --objective games");
}
