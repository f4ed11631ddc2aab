#include "coach/review/review.h"

#include "coach/review/accuracy.h"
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
    expect_contains(pgn.bytes, "Allowed: mate in 1.");
    expect_contains(pgn.bytes, "Missed: hanging piece. Stage: opening.} (3. Nxh4)");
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
    const char *const tags =
        "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White \"?\"]\n"
        "[Black \"Bo\"]\n[Result \"0-1\"]\n[ECO \"A00\"]\n[Annotator \"Enroque\"]\n[WhiteAccuracy \"";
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

// The PGN has blanks for its line ends.
static Outcome review_alone(const char *pgn) {
    Outcome outcome = RUN(&ENROQUE, "coach", "review", scratch_text("alone.pgn", pgn), "--nodes", "3000", "--report",
                          scratch_path("page.html"));
    for (char *c = outcome.out; *c; c++) *c = (char)(*c == '\n' ? ' ' : *c);
    return outcome;
}

Test(review, each_kind_of_mistake_has_its_reason) {
    static const char *const GAMES_AND_REASONS[][2] = {
        {"1. e4 e5 2. Nf3 Qh4 3. Nc3 *", "It loses the queen to Nxh4: the queen on h4 is undefended."},
        {"1. e4 e5 2. Nf3 Qh4 3. Nc3 *", "It misses Nxh4, which wins the queen: the queen on h4 is undefended."},
        {"1. e4 e5 2. Nf3 d5 3. Nc3 Qh4 4. exd5 *", "It misses Nxh4, which wins the queen: "},
        {"[FEN \"8/1P3ppk/7p/8/8/2r4P/5PP1/6K1 w - - 0 40\"] 40. b8=R *", "b8=Q, which promotes a pawn to a queen."},
        {"1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qh4 *", "It allows mate in 1: 4. Qxf7#."},
        {"[FEN \"6k1/5ppp/8/8/8/8/r4PPP/1R4K1 w - - 0 30\"] 30. h3 *", "It misses mate in 1, by Rb8#."},
        {"[FEN \"7k/8/6K1/8/8/8/8/5Q2 w - - 0 60\"] 60. Qf7 *", "It is stalemate."},
        {"[FEN \"6k1/5ppp/8/8/8/8/RQ2q1P1/7K w - - 0 40\"] 40. Qb7 *", "It allows a draw by repetition after 40... Q"},
        {"[FEN \"8/4k3/8/8/8/3K4/4P3/8 w - - 0 60\"] 60. e4 *", "It lets a won ending go: "},
        {"[FEN \"2q3k1/5ppp/8/3N4/8/7P/5PP1/6K1 b - - 0 30\"] 30... h6 *", "It loses the queen after 31. Ne7+ "}};
    for (size_t i = 0; i < COUNT_OF(GAMES_AND_REASONS); i++)
        expect_outcome(review_alone(GAMES_AND_REASONS[i][0]), STATUS_OK, GAMES_AND_REASONS[i][1]);
}

Test(review, what_was_written_in_the_game_stays_once) {
    const Outcome first =
        review_alone("{Before.} 1. e4! { [%clk 0:05:00] } e5 $14 (1... c5 {Sicilian {open}} (1... e6) 2. Nf3) ; rest\n"
                     "2. Nf3 {[%eval 0.77]} Qh4?? {Oops.} (2... Nc6) 3. Nxh4 *");
    static const char *const KEPT[] = {
        "{Before.} 1. e4 $1 {[%eval ", "{ [%clk 0:05:00] } 1... e5 $14 {[%eval ",
        "(1... c5 {Sicilian (open)} (1... e6) 2. Nf3) { rest} 2. Nf3 { [%eval 0.77]} 2... Qh4 $4 {Blunder",
        "Already marked.} {Oops.} (2... ", ") (2... Nc6) 3. Nxh4 {[%eval "};
    for (size_t i = 0; i < COUNT_OF(KEPT); i++) expect_contains(first.out, KEPT[i]);
    cr_expect_str_eq(review_alone(first.out).out, first.out);
}

Test(review, what_is_written_round_the_moves_stays_too) {
    const Outcome first =
        review_alone("My games, 2024\n\n[Annotator \"Ann\"]\n[Variant \"Standard\"]\n[WhiteAccuracy \"91.5\"]\n\n"
                     "1. e4!?± N e5 D 2. Nf3 [#] Qh4 3. Nxh4 +- (3. Nc3 {too kind}) 1-0 {Bo resigned.} Tea (green)\n\n"
                     "Round 2\n[White \"Bo\"]\n% Mine\n1. d4 -- 2. c4 {threat} * \n\n{The end}\n");
    static const char *const KEPT[] = {
        "[Variant \"Standard\"] [OriginalWhiteAccuracy \"91.5\"] [Annotator \"Ann, Enroque\"]",
        "{My games, 2024} 1. e4 $5 $16 $146 {",
        "{D} 2. Nf3",
        "{[#]} 2... Qh4",
        "3. Nxh4 $18 {",
        "(3. Nc3 {too kind}) {Bo resigned. Tea (green)} 1-0",
        "{Round 2} {% Mine} 1. d4",
        "{-- 2. c4 threat The end} *"};
    for (size_t i = 0; i < COUNT_OF(KEPT); i++) expect_contains(first.out, KEPT[i]);
    cr_expect_str_eq(review_alone(first.out).out, first.out);
}

Test(review, new_verdicts_replace_the_old_and_leave_the_users_notes) {
    const Outcome outcome = review_alone(
        "[Annotator \"Enroque\"] [WhiteAccuracy \"1\"]\n"
        "1. e4 $1 $2 {Mistake: the\nchances fall from 50% to 30%. [%eval -7.77] Stage: opening. Really?} (1. a3 a6) (1. d4)\n"
        "e5 $4 {Blunder: the chances fall from 9% to 1%. Stage: opening. Already marked.} (1... h5 {I like it})\n"
        "2. Nf3 {[%eval 7.77]} Qh4 $6 {Inaccuracy: the chances fall from 9% to 1%. Stage: opening.} (2... a5) *");
    static const char *const KEPT[] = {"1. e4 $1 {[%eval ", "{Really?} (1. d4) 1... e5 $4 {[%eval ",
                                       "(1... h5 {I like it})", "Qh4 $4 {Blunder"};
    static const char *const GONE[] = {"Mistake", "Inaccuracy", "marked",         "7.77",
                                       "a3",      "2... a5",    "Accuracy \"1\"", "Original"};
    for (size_t i = 0; i < COUNT_OF(KEPT); i++) expect_contains(outcome.out, KEPT[i]);
    for (size_t i = 0; i < COUNT_OF(GONE); i++) cr_expect_eq(count_occurrences(outcome.out, GONE[i]), 0, "%s", GONE[i]);
}

Test(review, control_characters_reach_no_terminal) {
    const Outcome outcome =
        review_alone("[White \"A\x1b[2J\302\2332J\x7f\"][Date \"1\x1b\"] 1. e4 {[%clk\x1b[2J] \302\233} *");
    expect_contains(outcome.err, "A?[2J??2J? - ?");
    cr_expect_null(strpbrk(outcome.out, "\x1b\x9b\x7f"));
    cr_expect_null(strpbrk(outcome.err, "\x9b\x7f"));
}

Test(review, games_of_one_day_are_ordered_by_their_time) {
    Buffer pgn = {0};
    for (int game = 0; game < 40; game++) {
        const int minute = (39 + 7 * (40 - game)) % 40;
        buffer_print(&pgn,
                     "[Date \"2024.05.01\"][UTCTime \"9:%d:00\"][White \"Bo\"][Black \"%d\"][WhiteElo \"%d\"] *\n",
                     minute, game, minute < 20 ? 1000 : 2000);
    }
    cr_expect_eq(level_after(pgn.bytes), 2000);
    buffer_free(&pgn);
}

static Outcome review_to_out(const char *pgn) {
    return RUN(&ENROQUE, "coach", "review", scratch_text("in.pgn", pgn), "--nodes", "100", "--out",
               scratch_path("out.pgn"));
}

static void append_to_out(const char *text) {
    Buffer pgn = contents_of(scratch_path("out.pgn"));
    buffer_print(&pgn, "%s", text);
    scratch_text("out.pgn", pgn.bytes);
    buffer_free(&pgn);
}

Test(review, replaces_only_an_earlier_review_of_its_games) {
    static const char REFUSAL[] = "more than an earlier review of these games, so it is left as it is";
    static const char LONGER[] =
        "1. d4 *\n\n[White \"Al\"][My-tag \"x\"] 1. e4 {Best.} {Or not.} e5 2. Qh5 Ke7 3. Qxe5#";
    scratch_text("out.pgn", GAMES);
    expect_outcome(review_to_out(GAMES), STATUS_FAILED, REFUSAL);
    scratch_text("out.pgn", "");
    expect_outcome(review_to_out("[White \"Al\"][My-tag \"x\"] 1. e4 {Best.} e5 2. Qh5 Ke7 *"), STATUS_OK, "Games: 1");
    expect_outcome(review_to_out(LONGER), STATUS_OK, "Games: 2");
    expect_outcome(review_to_out(GAMES), STATUS_FAILED, REFUSAL);
    expect_outcome(review_to_out(LONGER), STATUS_OK, "Games: 2");
    append_to_out("{My note}");
    expect_outcome(review_to_out(LONGER), STATUS_FAILED, REFUSAL);

    scratch_text("out.pgn", "");
    expect_outcome(review_to_out("[Event \"Enroque terminal game\"] 1. e4 e5 *"), STATUS_OK, "Games: 1");
    expect_outcome(review_to_out("[Event \"Enroque terminal game\"] 1. d4 *"), STATUS_OK, "Games: 1");
}

static Outcome lesson_to_out(void) {
    return RUN(&ENROQUE, "coach", "lesson", scratch_text("puzzles.csv", PUZZLE_ROWS), "--profile", profile_path(),
               "--length", "1", "--out", scratch_path("out.pgn"));
}

Test(review, a_lesson_replaces_only_an_earlier_lesson) {
    static const char REFUSAL[] = "more than an earlier lesson";
    review("Bo");
    expect_outcome(lesson_to_out(), STATUS_FAILED, REFUSAL);
    scratch_text("out.pgn", GAMES);
    expect_outcome(lesson_to_out(), STATUS_FAILED, REFUSAL);
    scratch_text("out.pgn", "");
    for (int lesson = 0; lesson < 2; lesson++) expect_outcome(lesson_to_out(), STATUS_OK, "plays this lesson");
    expect_outcome(review("Bo"), STATUS_FAILED, "more than an earlier review");
    append_to_out("{Hard.}");
    expect_outcome(lesson_to_out(), STATUS_FAILED, REFUSAL);
}

Test(review, verdicts_follow_lichesss_rule) {
    static const struct {
        Score before, after;
        int kind; // -1 for none.
    } CASES[] = {{0, -54, -1},
                 {0, -55, MOVE_ERROR_INACCURACY},
                 {0, -111, MOVE_ERROR_MISTAKE},
                 {0, -169, MOVE_ERROR_BLUNDER},
                 {900, 700, -1},
                 {SCORE_MATE - 3, SCORE_MATE - 9, -1},
                 {SCORE_MATE - 3, 1000, MOVE_ERROR_INACCURACY},
                 {SCORE_MATE - 3, 701, MOVE_ERROR_MISTAKE},
                 {SCORE_MATE - 3, 700, MOVE_ERROR_BLUNDER},
                 {-1000, 2 - SCORE_MATE, MOVE_ERROR_INACCURACY},
                 {-700, 2 - SCORE_MATE, MOVE_ERROR_BLUNDER},
                 {8 - SCORE_MATE, 2 - SCORE_MATE, -1}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        MoveErrorKind kind;
        cr_expect_eq(verdict_on_move(CASES[i].before, CASES[i].after, &kind) ? (int)kind : -1, CASES[i].kind,
                     "case %zu", i);
    }
    const PlayedGame game = {.move_count = 2, .scores = (Score[]){0, -110, -110}};
    cr_expect_float_eq(game_accuracy(&game, WHITE), 64.6, 0.1);
    cr_expect_float_eq(game_accuracy(&game, BLACK), 100, 1e-9);
}

Test(review, the_page_keeps_names_as_text_and_shows_patterns) {
    const char *const game =
        "[White \"</script><b>\"][Opening \"<i>Gambit: Line\"] 1. e4 {[%clk 0:10:00]} e5 {[%clk 0:10:00]} "
        "2. Nf3 {<!-- [%clk 0:09:00]} Qh4 {[%clk 0:00:59]} *\n";
    char games[512];
    snprintf(games, sizeof games, "%s%s", game, game);
    cr_assert_eq(review_alone(games).status, STATUS_OK);
    Buffer page = contents_of(scratch_path("page.html"));
    cr_expect(!strstr(page.bytes, "<b>") && !strstr(page.bytes, "<i>") && !strstr(page.bytes, "<!--"));
    expect_contains(page.bytes,
                    "\"Hanging piece\", \"cells\": [0, 2], \"moves\": [{\"game\": 1, \"ply\": 4}, {\"game\": 2,");
    expect_contains(page.bytes, "\"\\u003ci>Gambit\", \"cells\": [2, 2, ");
    expect_contains(page.bytes, "time left\", \"cells\": [2, 2, 100.0]");
    buffer_free(&page);
}

Test(review, own_mistakes_make_a_lesson_and_none_comes_twice) {
    const char *games = scratch_text("g.pgn", "[White \"Bo\"][Black \"C}y\"] 1. e4 e5 2. Nf3 Qh4 3. Nc3 a6 4. a3 *\n");
    RUN(&ENROQUE, "coach", "review", games, "--player", "Bo", "--profile", profile_path(), "--nodes", "2000");
    const Outcome lesson = RUN(&ENROQUE, "coach", "lesson", "--profile", profile_path());
    expect_outcome(lesson, STATUS_OK, "{White to move, where you played 3. Nc3 in Bo - C y.} 3. Nxh4");
    cr_expect_eq(count_occurrences(lesson.out, "[FEN "), 1);
}

Test(review, a_loss_of_material_is_never_called_positional) {
    static const char *const CASES[][2] = {
        {"[FEN \"r2qr1k1/3b1ppp/5n2/p3B3/1p6/1P3Q2/2P2PPP/RN2R1K1 b - - 1 17\"] 17... Qb6 *",
         "the bishop on e5 is pinned to the rook."},
        {"[FEN \"r2qk2r/2p1b1pp/p2p1n2/1pn1p1B1/4P3/5NP1/PPP1QPBP/3R1RK1 b kq - 4 13\"] 13... O-O *",
         "It loses a pawn to Nxe5"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        expect_outcome(RUN(&ENROQUE, "coach", "review", scratch_text("one.pgn", CASES[i][0]), "--out", "/dev/null"),
                       STATUS_OK, CASES[i][1]);
}

Test(review, the_json_has_every_move_with_the_users_notes) {
    const char *pgn =
        scratch_text("one.pgn", "1. e4 {a [%csl Ge4] b} e5! (1... Cf6 {Pas mal} 2. Re2 Cz9) 2. Cf3 Dh4 *");
    const Outcome outcome =
        RUN(&ENROQUE, "coach", "review", pgn, "--moves", "--nodes", "500", "--out", scratch_path("out.pgn"));
    static const char *const PARTS[] = {
        "{\"comment\": \"a  b\"}", "{\"mark\": \"!\"}, {\"variation\": [{\"number\": \"1...\", \"san\": \"Nf6\"",
        "\"san\": \"Ke2\"", "\"comment\": \"Cz9\"",
        "\"reason_kind\": \"material\", \"missed\": [], \"allowed\": [\"hanging piece\"]"};
    for (size_t i = 0; i < COUNT_OF(PARTS); i++) expect_contains(outcome.out, PARTS[i]);
    cr_expect(count_occurrences(outcome.out, "\"verdict\"") == 4 &&
              count_occurrences(outcome.out, "\"best_line\"") == 4);
}

Test(review, the_status_shows_the_trend_by_the_games_dates) {
    level_after("[Date \"2024.06.01\"][White \"Al\"][Black \"Bo\"] 1. e4 e5 2. Nf3 Nc6 *");
    level_after("[Date \"2024.05.01\"][White \"Al\"][Black \"Bo\"] 1. e4 e5 2. Nf3 Qh4 *");
    const Outcome outcome = RUN(&ENROQUE, "coach", "status", "--profile", profile_path());
    cr_expect_gt(last_number_after(outcome.out, "Accuracy   "), last_number_after(outcome.out, "of those, and ") + 20);
    expect_contains(outcome.out, "hanging piece          ##########        1    0 of   0  1.00, now 0.00\n");
}
