#include "coach/review.h"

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
    const Outcome again = RUN(&ENROQUE, "coach", "review", scratch_path("out.pgn"), "--player", "Bo", "--profile",
                              profile_path(), "--nodes", "100", "--json");
    expect_contains(again.err, "{\"games\": 2, \"new_games\": 0,");
    cr_expect_null(strstr(again.out, "new_games"), "the PGN must stay PGN");
    Buffer second = contents_of(profile_path());
    cr_expect_str_eq(second.bytes, first.bytes);
    buffer_free(&first);
    buffer_free(&second);
}

Test(review, mistakes_that_were_not_drilled_outlive_their_lesson) {
    review("Bo");
    const char *puzzles = scratch_text("puzzles.csv", PUZZLE_ROWS);
    for (int lesson = 0; lesson < 3; lesson++) {
        cr_assert_eq(RUN(&ENROQUE, "coach", "lesson", puzzles, "--profile", profile_path(), "--length", "1").status,
                     STATUS_OK);
        Profile *profile = stored_profile();
        cr_expect_eq(profile->mistakes.count + profile->lesson.puzzles[0].is_own, 2);
        profile_destroy(profile);
    }
}

static int64_t level_after(const char *pgn) {
    RUN(&ENROQUE, "coach", "review", scratch_text("more.pgn", pgn), "--player", "Bo", "--profile", profile_path());
    return status_figure("\"level\": ");
}

Test(review, the_first_level_is_of_the_latest_games_and_stays) {
    Buffer pgn = {0};
    buffer_print(&pgn, "[Date \"????.??.??\"][White \"Bo\"][Black \"?\"] *\n");
    for (int game = 0; game < 40; game++)
        buffer_print(&pgn, "[Date \"%d.01.01\"][White \"Bo\"][Black \"%d\"][WhiteElo \"%d\"] *\n", 1980 + game, game,
                     game < 20 ? 1000 : 2000);
    cr_expect_eq(level_after(pgn.bytes), 2000);
    cr_expect_eq(level_after("[Date \"1970.01.01\"][White \"Bo\"][WhiteElo \"700\"] 1. e4 *"), 2000);
    buffer_free(&pgn);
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

Test(review, writes_the_seven_tag_roster_and_one_result) {
    const char *games = scratch_text("few.pgn", "[ECO \"A00\"]\n[result \"1-0\"]\n[Black \"Bo\"]\n[Site \"\"]\n\n"
                                                "1. g4 e6 2. f3 Qh4# *\n");
    const Outcome outcome =
        RUN(&ENROQUE, "coach", "review", games, "--player", "Bo", "--profile", profile_path(), "--nodes", "100");
    const char *const tags = "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White \"?\"]\n"
                             "[Black \"Bo\"]\n[Result \"0-1\"]\n[ECO \"A00\"]\n[Annotator \"Enroque\"]\n\n";
    expect_text(text_first(text_of(outcome.out), strlen(tags)), tags);
    expect_contains(outcome.out, "Qh4# 0-1\n");
    expect_contains(outcome.err, "the Result tag 1-0 disagrees");
}

Test(review, a_game_known_by_its_literal_key_is_not_new) {
    review("Bo");
    PlayedGames games;
    const char *path = scratch_text("unknown.pgn", "[White \"Bo\"][Black \"?\"] 1. e4 *");
    cr_assert(played_games_load(&games, path, "Bo", (Warnings){0}, &(Error){0}));
    cr_assert_neq(games.games[0].key, games.games[0].literal_key);
    Profile *profile = stored_profile();
    key_set_add(&profile->reviewed, games.games[0].literal_key);
    cr_expect_eq(review_record(&games, profile), 0);
    profile_destroy(profile);
    played_games_free(&games);
}
