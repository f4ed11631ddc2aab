#include "tests/support/coaching.h"

static const char GAMES[] =
    "[White \"Ann \\\"the\\\" } Rook\"]\n[Black \"Bo\"]\n[Result \"1-0\"]\n[BlackElo \"900\"]\n\n"
    "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n\n"
    "[White \"Bo\"]\n[Black \"Cy\"]\n[WhiteElo \"1100\"]\n\n1. e4 e5 2. Nf3 Qh4 3. Nc3 Qe7 *\n";

static Outcome review(const char *player) {
    return RUN(&ENROQUE, "coach", "review", scratch_text("games.pgn", GAMES), "--player", player, "--profile",
               profile_path(), "--out", scratch_path("out.pgn"), "--nodes", "2000");
}

Test(review, names_what_was_allowed_and_what_was_missed) {
    expect_outcome(review("bo"), STATUS_OK, "Blunders: 2");
    Buffer pgn = contents_of(scratch_path("out.pgn"));
    for (char *c = pgn.bytes; *c; c++) *c = (char)(*c == '\n' ? ' ' : *c);
    expect_contains(pgn.bytes, "Nf6 $4 {Blunder");
    expect_contains(pgn.bytes, "Allowed: mateIn1.");
    expect_contains(pgn.bytes, "Missed: hangingPiece. Stage: opening.} (3. Nxh4)");
    expect_contains(pgn.bytes, "[White \"Ann \\\"the\\\" } Rook\"]");
    buffer_free(&pgn);

    Profile *profile = stored_profile();
    cr_expect(profile->level == 1000 && profile->strength == 1000 && profile->mistakes.count == 2);
    cr_expect(profile->themes[THEME_MATE_IN_1].mistakes == 1 && profile->themes[THEME_HANGING_PIECE].mistakes == 1);
    profile_destroy(profile);
}

Test(review, a_game_counts_once_even_from_the_annotated_copy) {
    review("Bo");
    Buffer first = contents_of(profile_path());
    expect_outcome(RUN(&ENROQUE, "coach", "review", scratch_path("out.pgn"), "--player", "Bo", "--profile",
                       profile_path(), "--nodes", "100", "--json"),
                   STATUS_OK, "{\"games\": 2, \"new_games\": 0,");
    Buffer second = contents_of(profile_path());
    cr_expect_str_eq(second.bytes, first.bytes);
    buffer_free(&first);
    buffer_free(&second);
}

Test(review, an_unknown_player_gets_the_names) {
    expect_outcome(review("Di"), STATUS_FAILED, "among its players are \"Bo\", \"Ann");
}

Test(review, never_writes_over_its_input) {
    const char *games = scratch_text("games.pgn", GAMES);
    expect_outcome(
        RUN(&ENROQUE, "coach", "review", games, "--player", "Bo", "--profile", profile_path(), "--out", games),
        STATUS_FAILED, "would replace an input");
    expect_outcome(RUN(&ENROQUE, "coach", "review", games, "--player", "Bo", "--profile", games), STATUS_FAILED,
                   "line 1: not a profile");
}
