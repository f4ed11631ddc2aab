#include "coach/lessons/lesson.h"
#include "coach/difficulty.h"
#include "coach/lessons/spaced_repetition.h"
#include "tests/support/coaching.h"

static Outcome make_lesson(const char *before, const char *rows) {
    Buffer csv = {0};
    buffer_print(&csv, "%s%s", before, rows);
    const char *path = scratch_text("puzzles.csv", csv.bytes);
    buffer_free(&csv);
    return RUN(&ENROQUE, "coach", "lesson", path, "--profile", profile_path(), "--seed", "1", "--length", "3");
}

static Outcome drill(const char *answers) {
    return run_words(&ENROQUE, text_of(answers),
                     (const char *const[]){"coach", "drill", "--profile", profile_path(), "--seed", "1", NULL});
}

Test(lesson, rises_in_difficulty_and_never_repeats) {
    const Outcome outcome = make_lesson(PUZZLE_ROWS, PUZZLE_ROWS);
    expect_outcome(outcome, STATUS_OK, "[FEN \"6k1/5ppp/p7/8/8/8/8/1R2R1K1 w - - 0 2\"]");
    cr_expect_eq(count_occurrences(outcome.out, "[FEN "), 3);
    const char *easy = strstr(outcome.out, "\"rank\""), *middle = strstr(outcome.out, "\"ladder\""),
               *hard = strstr(outcome.out, "\"fork\"");
    cr_expect(easy && middle && hard && easy < middle && middle < hard);
    expect_outcome(make_lesson(PUZZLE_HEADER, PUZZLE_ROWS), STATUS_FAILED, "has been in a lesson already");
}

Test(lesson, reads_other_shapes_and_names_bad_rows) {
    const Outcome outcome = make_lesson("My puzzles\r\n\r\n;Rating;Themes;PuzzleId;Moves;FEN\r\n",
                                        "0;1.400;mateIn1;\"a\\]\";a7a6 e1e8;6k1/p4ppp/8/8/8/8/8/4R1K1 b - - 0 1\r\n"
                                        "1;high;fork;b;a7a6 e1e8;6k1/p4ppp/8/8/8/8/8/4R1K1 b - - 0 1\r\n"
                                        "2;1500;fork;c;a7a6 e1a5;7k/p4ppp/8/8/8/8/8/4R1K1 b - - 0 1\r\n");
    expect_outcome(outcome, STATUS_OK, "[PuzzleId \"a\\\\]\"]\n[PuzzleRating \"1400\"]");
    expect_contains(outcome.err, "line 5: \"high\" is not a rating");
    expect_contains(outcome.err, "line 6: illegal move \"e1a5\"");
    expect_outcome(make_lesson("name,age\n", "Ann,9\n"), STATUS_FAILED, "it holds no puzzle");
}

Test(lesson, headers_may_be_spelled_as_words_but_must_have_the_rating) {
    const char *const row = "x7,6k1/p4ppp/8/8/8/8/8/4R1K1 b - - 0 1,a7a6 e1e8,\"1 250\",80\n";
    expect_outcome(make_lesson("PuzzleId,FEN,Moves,RatingDeviation,Popularity\n", row), STATUS_FAILED,
                   "no column named Rating");
    expect_outcome(make_lesson("Puzzle Id,fen,moves,rating,rating_deviation\n", row), STATUS_OK,
                   "[PuzzleId \"x7\"]\n[PuzzleRating \"1250\"]");
    expect_outcome(make_lesson("\x1f\x8b\x08", row), STATUS_FAILED, "it is compressed");
}

Test(lesson, a_drill_accepts_any_mate_as_fast_and_goes_on_where_it_stopped) {
    make_lesson(PUZZLE_HEADER, PUZZLE_ROWS);
    expect_outcome(drill("Rb9\nRb8\nRh7\nquit\n"), STATUS_OK, "Right. The reply is Kb8.");
    cr_expect_eq(status_figure("\"exercises_solved\": "), 1);
    const Outcome outcome = drill("Rh7\nRg8\nNf6\nNf4\n");
    expect_outcome(outcome, STATUS_OK, "You solved 2 of 3, with 0 left.");
    expect_contains(outcome.out, "The solution: 2. Nc7+ Kd7 3. Nxa8 (fork, endgame)");
    Profile *profile = stored_profile();
    cr_expect(profile->themes[THEME_FORK].need > 0 && profile->settings.culture.counts[ACTIVITY_DRILL] == 1);
    profile_destroy(profile);
    expect_outcome(drill("Nc7\nNxa8\n"), STATUS_OK, "White to move, in puzzle fork. You have failed it before.");
    expect_outcome(drill(""), STATUS_FAILED,
                   "no lesson left: no mistake of yours is waiting, and the next failed exercise returns in 1 day");
}

Test(lesson, a_slower_mate_fails_and_the_rest_is_planned_anew) {
    make_lesson(PUZZLE_HEADER, PUZZLE_ROWS);
    expect_outcome(drill("Rb7\nRb6\n"), STATUS_OK, "planned anew");
}

Test(lesson, without_a_theme_the_hint_is_the_piece) {
    const Outcome made =
        make_lesson(PUZZLE_HEADER, "a,6k1/p4ppp/8/8/8/8/8/4R1K1 b - - 0 1,a7a6 e1e8,1500,80,90,9,odd\n");
    cr_expect_null(strstr(made.out, "{}"));
    expect_outcome(drill("hint\nskip\n"), STATUS_OK, "Move the piece on e1.");
}

Test(lesson, a_second_try_is_offered_but_does_not_count_as_solved) {
    make_lesson(PUZZLE_HEADER, PUZZLE_ROWS);
    const Outcome outcome = drill("Rb7\nRb8\nquit\n");
    expect_outcome(outcome, STATUS_OK, "Try once more, or ask for a hint.\nWhite> Right, at the second try.");
    cr_expect_eq(status_figure("\"exercises_solved\": "), 0);
}

Test(lesson, quitting_does_not_erase_a_wrong_answer) {
    make_lesson(PUZZLE_HEADER, PUZZLE_ROWS);
    expect_outcome(drill("quit\n"), STATUS_OK, "You solved 0 of 0");
    expect_outcome(drill("Rb7\nquit\n"), STATUS_OK, "You solved 0 of 1");
}

Test(lesson, a_failed_exercise_returns_at_growing_intervals) {
    Profile *profile = profile_create(&(Error){0});
    Day today = 100;
    spaced_repetition_schedule(profile, (Puzzle){.solution.start = position_of(START_FEN)}, false, today);
    static const struct {
        int wait;
        bool solved;
    } RETURNS[] = {{0, true}, {1, false}, {0, true}, {1, true}, {3, true}, {9, true}, {27, true}};
    for (size_t i = 0; i < COUNT_OF(RETURNS); i++) {
        cr_assert_eq(spaced_repetition_days_to_wait(profile, today), RETURNS[i].wait);
        today += RETURNS[i].wait;
        spaced_repetition_add_due(profile, today - 1, 1, &profile->lesson);
        cr_expect_eq(profile->lesson.count, 0);
        spaced_repetition_add_due(profile, today, 1, &profile->lesson);
        spaced_repetition_schedule(profile, profile->lesson.puzzles[--profile->lesson.count], RETURNS[i].solved, today);
    }
    cr_expect_eq(profile->repeats.count, 0);
    profile_destroy(profile);
}

static void fill_at_random(LessonCandidates *candidates, int count, int length, Random *random) {
    *candidates = (LessonCandidates){.goal = {.rating = 1500, .length = length}, .count = count};
    for (Theme theme = 0; theme < THEME_COUNT; theme++) candidates->goal.needs[theme] = pow(random_unit(random), 3);
    for (int i = 0; i < count; i++)
        candidates->puzzles[i] = (Puzzle){.rating = 1200 + random_below(random, 600),
                                          .popularity = random_below(random, 100),
                                          .themes = theme_set((Theme)random_below(random, 6)) |
                                                    theme_set((Theme)random_below(random, THEME_COUNT))};
}

static double exhaustive_best(const Graph *graph, Tour *tour) {
    double best = tour_priced(graph, *tour).quality;
    for (int node = 0; node < graph->node_count && tour->length < graph->longest; node++) {
        if (!tour_can_take(graph, tour, node)) continue;
        tour->nodes[tour->length++] = node;
        best = fmax(best, exhaustive_best(graph, tour));
        tour->length--;
    }
    return best;
}

static double quality_by(const LessonCandidates *candidates, Planner planner, Random *random) {
    Tour tour;
    Error error;
    cr_assert(lesson_plan(candidates, planner, random, &tour, &error));
    return tour.quality;
}

Test(lesson, ants_come_within_two_percent_of_the_exhaustive_best) {
    static LessonCandidates candidates;
    static LessonGraph graph;
    Random random = {1};
    int beyond_greedy = 0;
    for (int round = 0; round < 30; round++) {
        fill_at_random(&candidates, 20, 3 + round % 4, &random);
        lesson_graph_init(&graph, &candidates);
        const double ants = quality_by(&candidates, PLANNER_ANTS, &random),
                     best = exhaustive_best(&graph.graph, &(Tour){0});
        cr_expect(ants >= 0.98 * best && ants <= best, "%g of %g", ants, best);
        beyond_greedy += ants > quality_by(&candidates, PLANNER_GREEDY, &random);
    }
    cr_expect_gt(beyond_greedy, 15);
}

Test(lesson, a_drill_accepts_a_move_as_good_and_tells_what_is_wrong_with_another) {
    make_lesson(PUZZLE_HEADER,
                "either,3q2k1/p4ppp/8/8/1N3N2/8/P4PPP/6K1 b - - 0 1,d8d5 b4d5,1500,80,90,9,hangingPiece\n");
    const Outcome outcome = drill("hint\nh3\nNfxd5\n");
    expect_outcome(outcome, STATUS_OK, "Look for: hanging piece.");
    expect_contains(outcome.out, "That is not it. ");
    expect_contains(outcome.out, "Right, at the second try.");
    cr_expect_null(strstr(outcome.out, "Nbxd5"), "the fault must not give the solution away");
}

Test(lesson, a_longer_or_quieter_solution_is_rated_higher) {
    static const char *const BY_DIFFICULTY[][2] = {{"6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", "a1a8"},
                                                   {"r3k3/8/8/3N4/8/8/8/4K3 w - - 0 1", "d5c7 e8d7 c7a8"},
                                                   {"kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1", "a1a6 b7a6 b6b7"}};
    int last = 0;
    for (size_t i = 0; i < COUNT_OF(BY_DIFFICULTY); i++) {
        Puzzle puzzle = {.solution.start = position_of(BY_DIFFICULTY[i][0])};
        cr_assert(puzzle_read_moves(&puzzle, text_of(BY_DIFFICULTY[i][1]), &(Error){0}));
        cr_expect_gt(difficulty_of(&puzzle.solution), last + 200);
        last = difficulty_of(&puzzle.solution);
    }
}
