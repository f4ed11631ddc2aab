#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/files/file.h"
#include "boards/chess/see.h"
#include "engine/options.h"
#include "tests/support/coaching.h"

typedef struct {
    FrontEnd front_end;
    State state;
    Random random;
} SparringFixture;

static void sit_down(SparringFixture *fixture, uint64_t seed) {
    Error error;
    cr_assert(front_end_init(&fixture->front_end, output_to_stream(stdout), &error));
    fixture->front_end.engine.random = fixture->random = (Random){seed};
    cr_assert(options_set(&fixture->front_end, text_of("CoachProfile"), text_of(profile_path()), &error), "%s",
              error.message);
    fixture->state = rules_start(&CHESS_RULES);
}

static Move think(SparringFixture *fixture) {
    const SearchResult result =
        engine_play(&fixture->front_end.engine,
                    engine_request_for_state(&fixture->front_end.engine, &fixture->state, (Limits){.nodes = 1000}));
    front_end_conclude_search(&fixture->front_end, true);
    return search_result_best_move(&result);
}

// The engine moves, and the player answers at random. Returns how many moves the engine made.
static int play_moves(SparringFixture *fixture, int count) {
    int played = 0;
    for (State *state = &fixture->state; played < count && !rules_is_over(&CHESS_RULES, state); played++) {
        CHESS_RULES.play(state, state, think(fixture));
        if (!rules_is_over(&CHESS_RULES, state))
            CHESS_RULES.play(state, state, rules_random_move(&CHESS_RULES, state, &fixture->random));
    }
    return played;
}

Test(sparring, a_new_position_ends_the_last_game_and_a_loss_lowers_the_strength) {
    SparringFixture fixture;
    sit_down(&fixture, 1);
    const int moves = play_moves(&fixture, 60);
    cr_expect_eq(status_figure("\"moves_sparred\": "), 0, "an unfinished game is not counted");
    fixture.state = rules_start(&CHESS_RULES);
    play_moves(&fixture, 1);
    Profile *profile = stored_profile();
    cr_expect(profile->games_sparred == 1 && profile->moves_sparred == moves &&
              profile->sparring_results[0].result == 0);
    cr_expect(profile->strength < FIRST_LEVEL && profile->settings.culture.counts[ACTIVITY_SPARRING] == 1);
    cr_expect(profile->strategy.rule_count == 15 && profile->strategy.rules[2].credit != DEFAULT_CREDIT);
    profile_destroy(profile);
    front_end_free(&fixture.front_end);
}

Test(sparring, a_known_result_outranks_the_last_score) {
    SparringFixture fixture;
    sit_down(&fixture, 1);
    play_moves(&fixture, 12);
    sparring_finish(fixture.front_end.sparring, RESULT_LOSS);
    Profile *profile = stored_profile();
    cr_expect(profile->games_sparred == 1 && profile->sparring_results[0].result == 1);
    profile_destroy(profile);
    front_end_free(&fixture.front_end);
}

Test(sparring, moves_taken_back_count_for_nothing) {
    SparringFixture fixture;
    sit_down(&fixture, 2);
    play_moves(&fixture, 2);
    const State earlier = fixture.state;
    play_moves(&fixture, 12);
    fixture.state = earlier;
    play_moves(&fixture, 2);
    front_end_free(&fixture.front_end);
    cr_expect_eq(status_figure("\"moves_sparred\": "), 4);
}

Test(sparring, a_hint_and_a_look_back_leave_the_game_whole) {
    SparringFixture fixture;
    sit_down(&fixture, 2);
    State past[4];
    for (size_t i = 0; i < COUNT_OF(past); i++) {
        play_moves(&fixture, 1);
        past[i] = fixture.state;
    }
    for (size_t i = COUNT_OF(past) - 1; i > 0; i--) {
        fixture.state = past[i - 1];
        play_moves(&fixture, 1);
    }
    fixture.state = past[COUNT_OF(past) - 1];
    for (int side = 0; side < 2; side++) CHESS_RULES.play(&fixture.state, &fixture.state, think(&fixture));
    play_moves(&fixture, 1);
    cr_expect_eq(status_figure("\"moves_sparred\": "), 0);
    front_end_free(&fixture.front_end);
    cr_expect_eq(status_figure("\"moves_sparred\": "), 6);
}

Test(sparring, analysis_and_a_missed_ponder_count_for_nothing) {
    const Outcome outcome = converse_about(
        "setoption name CoachProfile value %s\ngo infinite\nstop\ngo ponder depth 2\nstop\ngo mate 1\n"
        "setoption name UCI_AnalyseMode value true\ngo depth 2\nsetoption name UCI_AnalyseMode value false\n"
        "go ponder depth 2\nponderhit\n",
        profile_path());
    cr_expect_eq(count_occurrences(outcome.out, "bestmove"), 5);
    cr_expect_eq(count_occurrences(outcome.out, "info string coach:"), 1);
    cr_expect_eq(status_figure("\"moves_sparred\": "), 1);
}

Test(sparring, killed_processes_that_share_a_profile_lose_no_move) {
    enum { PROCESSES = 3, GAMES = 4, MOVES = 3 };
    profile_path();
    for (int i = 0; i < PROCESSES; i++) {
        if (fork()) continue;
        SparringFixture fixture;
        sit_down(&fixture, (uint64_t)i);
        for (int game = 0; game < GAMES; game++) {
            fixture.state = rules_start(&CHESS_RULES);
            play_moves(&fixture, MOVES);
        }
        raise(SIGKILL);
    }
    while (wait(NULL) > 0) continue;
    cr_expect_eq(status_figure("\"moves_sparred\": "), PROCESSES * GAMES * MOVES);
}

static bool link_journal(void *link_path, const char *path, Error *error) {
    (void)error;
    return !strstr(path, ".game") ||
           (link(path, scratch_path("kept")) == 0 && snprintf(link_path, 256, "%s", path) > 0);
}

Test(sparring, a_journal_that_survives_being_counted_counts_and_is_saved_once) {
    SparringFixture fixture;
    sit_down(&fixture, 1);
    play_moves(&fixture, 2);
    char path[256] = "";
    cr_assert(file_visit_folder(scratch_path("player.profile.journal"), link_journal, path, &(Error){0}));
    front_end_free(&fixture.front_end);
    cr_assert_eq(link(scratch_path("kept"), path), 0);
    cr_expect_eq(status_figure("\"moves_sparred\": "), 2);
    cr_expect_not(file_exists(path));
    const Outcome review =
        RUN(&ENROQUE, "coach", "review", scratch_path("player.profile.sparring.pgn"), "--nodes", "100");
    expect_contains(review.err, "Games: 1.");
}

Test(sparring, a_game_is_saved_with_the_strength_that_was_played) {
    SparringFixture fixture;
    sit_down(&fixture, 1);
    CHESS_RULES.play(&fixture.state, &fixture.state, move_named(&chess_of(&fixture.state)->position, "e2e4"));
    const int moves = max_int(play_moves(&fixture, 12), 1);
    front_end_free(&fixture.front_end);
    Buffer pgn = contents_of(scratch_path("player.profile.sparring.pgn"));
    expect_contains(pgn.bytes, "[White \"Player\"]\n[Black \"Enroque\"]");
    expect_contains(pgn.bytes, "\n\n1. e4 1... ");
    int64_t sum = 0;
    for (const char *at = pgn.bytes; (at = strstr(at + 1, "{Strength"));)
        sum += strtol(at + strlen("{Strength"), NULL, 10);
    cr_expect_eq(last_number_after(pgn.bytes, "BlackElo \""), sum / moves);
    cr_expect_eq(status_figure("\"mean\": "), sum / moves);
    cr_expect_lt(status_figure("\"least\": "), status_figure("\"greatest\": "));
    buffer_free(&pgn);
}

Test(sparring, it_leaves_a_tactic_when_the_rules_say_so) {
    scratch_text(
        "player.profile",
        "enroque-profile 1\nrule 100 if calm is none then offer is high\nset offer high 99 100 100 100 50\noffers 100\nend\n");
    const Outcome outcome = converse_about(
        "setoption name CoachProfile value %s\nposition fen r1b1k2r/ppp2ppp/2n5/8/8/2N2N2/PPP2PPP/R1B1KB1R w - - 0 9\ngo depth 9\n",
        profile_path());
    const Position position = position_of("r1b1k2r/ppp2ppp/2n5/8/8/2N2N2/PPP2PPP/R1B1KB1R w - - 0 9");
    char name[6] = "";
    cr_assert_eq(sscanf(strstr(outcome.out, "bestmove"), "bestmove %5s", name), 1);
    cr_expect_not(see_at_least(&position.board, move_named(&position, name), -100), "%s", outcome.out);
}

Test(sparring, unset_it_leaves_play_as_it_was) {
    const Outcome after = converse_about(
        "setoption name CoachProfile value %s\ngo depth 4\nsetoption name CoachProfile value <empty>\nucinewgame\ngo depth 9\n",
        profile_path());
    cr_expect_eq(last_number_after(after.out, " nodes "), last_number_after(converse("go depth 9\n").out, " nodes "));
}
