#include "search/chess/skill/skill.h"

#include "boards/chess/movegen.h"
#include "boards/chess/notation/notation.h"
#include "tests/support/protocol.h"

static Engine engine;

static void start_engine(void) {
    cr_assert(engine_init(&engine, &(Error){0}));
    engine.random = (Random){1};
    engine.settings.limits_strength = true;
}

static void end_engine(void) { engine_free(&engine); }

TestSuite(skill, .init = start_engine, .fini = end_engine);

static Move move_at(int elo, const Game *game) {
    engine.settings.elo = elo;
    const SearchResult result = engine_play(&engine, engine_request(&engine, game, (Limits){.depth = 40}));
    return search_result_best_move(&result);
}

static int times_played(int elo, const Game *game, const char *moves, int tries) {
    int found = 0;
    for (int i = 0; i < tries; i++) {
        engine_clear(&engine);
        found += strstr(moves, move_to_uci(move_at(elo, game), false).text) != NULL;
    }
    return found;
}

static int times_found(int elo, const char *fen, const char *move) {
    const Game game = game_of(fen, "");
    return times_played(elo, &game, move, 20);
}

Test(skill, it_misses_deep_things_before_shallow_ones) {
    const char *const free_queen = "rnb1kbnr/pppp1ppp/8/4p3/4P2q/5N2/PPPP1PPP/RNBQKB1R w KQkq - 0 3";
    const char *const queen_sacrifice = "r1b2k1r/ppp1bppp/8/1B1Q4/5q2/2P5/PPP2PPP/R3R1K1 w - - 1 1";
    cr_expect_geq(times_found(1000, free_queen, "f3h4"), 16);
    cr_expect_leq(times_found(1000, queen_sacrifice, "d5d8"), 4);
    cr_expect_eq(times_found(STRONGEST_ELO, queen_sacrifice, "d5d8"), 20);
}

Test(skill, the_weakest_still_mates_with_a_queen) {
    Game game = game_of("8/8/8/4k3/8/8/8/KQ6 w - - 0 1", "");
    while (game_ending(&game) == GAME_GOES_ON)
        game_play(&game, move_at(game.position.board.side == WHITE ? WEAKEST_ELO : 2500, &game));
    cr_expect_eq(game_ending(&game), CHECKMATE);
}

Test(skill, games_vary) {
    const Game game = game_of(START_FEN, "");
    MoveList seen = {0};
    for (int i = 0; i < 20; i++) {
        engine_clear(&engine);
        const Move move = move_at(1800, &game);
        if (!move_list_contains(&seen, move)) seen.moves[seen.count++] = move;
    }
    cr_expect_geq(seen.count, 3);
}

Test(skill, several_lines_are_sorted_and_include_the_played_one) {
    const Game game = game_of(START_FEN, "");
    engine.settings.elo = WEAKEST_ELO;
    engine.settings.multi_pv = 4;
    int weaker_choices = 0;
    for (int i = 0; i < 20; i++) {
        const SearchResult result = engine_play(&engine, engine_request(&engine, &game, (Limits){.depth = 40}));
        cr_assert(result.multi_pv == 4 && result.played < 4);
        for (int line = 1; line < 4; line++) cr_expect_geq(result.lines[line - 1].score, result.lines[line].score);
        weaker_choices += result.played > 0;
    }
    cr_expect_gt(weaker_choices, 0);
}

Test(skill, neither_time_nor_threads_change_the_play) {
    const char *const limit =
        "setoption name Natural Pace value false\nsetoption name UCI_LimitStrength value true\nsetoption name UCI_Elo value 2000\n";
    const Outcome plain = converse_about("%sgo movetime 60000", limit);
    const Outcome rich = converse_about("setoption name Threads value 3\n%sgo wtime 9000000 btime 9000000", limit);
    cr_expect_eq(last_number_after(plain.out, " nodes "), last_number_after(rich.out, " nodes "));
    cr_expect_str_eq(strstr(plain.out, "bestmove"), strstr(rich.out, "bestmove"));
    cr_expect_eq(count_occurrences(plain.out, " pv "), 1);
}

Test(skill, every_step_up_looks_further_and_chooses_more_surely) {
    const Position start = position_of(START_FEN);
    for (int elo = WEAKEST_ELO; elo < STRONGEST_ELO; elo += 100) {
        const SearchParameters *parameters = &engine.tunables.parameters;
        const Skill lower = skill_for(parameters, elo, &start.board),
                    higher = skill_for(parameters, elo + 100, &start.board);
        cr_expect(higher.nodes >= lower.nodes && higher.temperature < lower.temperature &&
                      higher.overlook_rate <= lower.overlook_rate,
                  "%d", elo);
    }
}

Test(skill, a_beginner_opens_in_the_centre_recaptures_and_stops_scholars_mate) {
    const Game start = game_of(START_FEN, ""), exchange = game_of(START_FEN, "e2e4 e7e5 g1f3 b8c6 f1b5 a7a6 b5c6");
    const Game threat = game_of(START_FEN, "e2e4 e7e5 f1c4 b8c6 d1h5");
    cr_expect_geq(times_played(900, &start, "e2e4 d2d4 g1f3 c2c4", 50), 40);
    cr_expect_geq(times_played(900, &exchange, "d7c6 b7c6", 50), 45);
    cr_expect_geq(times_played(1100, &threat, "g7g6 d8e7 d8f6 g8h6 d7d5", 50), 40);
}

Test(skill, a_long_backward_capture_is_overlooked_more_than_a_short_forward_one) {
    const Game near = game_of("6k1/5pp1/7p/8/2n5/1B6/5PPP/6K1 w - - 0 30", ""),
               far = game_of("6k1/B4pp1/7p/8/8/7P/6P1/6nK w - - 0 30", "");
    cr_expect_gt(times_played(WEAKEST_ELO, &near, "b3c4", 100), times_played(WEAKEST_ELO, &far, "a7g1", 100) + 15);
}

static int64_t nodes_with(const char *options) {
    return last_number_after(converse_about("%sgo depth 12", options).out, " nodes ");
}

#define LIMITED "setoption name UCI_LimitStrength value true\n"

Test(skill, one_control_sets_the_strength) {
    const int64_t at_1650 = nodes_with(LIMITED "setoption name UCI_Elo value 1650\n");
    cr_expect_neq(nodes_with(LIMITED), at_1650);
    cr_expect_eq(nodes_with("setoption name Skill Level value 10\n"), at_1650);
    cr_expect_eq(nodes_with(LIMITED "setoption name UCI_Opponent value none 1650 human Ann Lee\n"), at_1650);
    cr_expect_eq(nodes_with(LIMITED
                            "setoption name UCI_Elo value 1650\nsetoption name UCI_Opponent value GM 2700 human Bo\n"
                            "setoption name Skill Level value 1\n"),
                 at_1650);
    expect_reply(LIMITED "setoption name Skill Level value 1", "ignoring Skill Level: UCI_LimitStrength is on");
    expect_reply("setoption name UCI_Opponent value Ann Lee", "ERROR UCI_Opponent: takes a title, a rating and a name");
}

Test(skill, on_a_clock_it_takes_its_time) {
    const Game game = game_of(KIWIPETE, "");
    const Limits limits = {.has_clock = true, .clock = 60000, .start = clock_now()};
    engine_play(&engine, engine_request(&engine, &game, limits));
    cr_expect_geq(clock_now() - limits.start, 80);
}
