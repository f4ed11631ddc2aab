#include "search/chess/skill.h"

#include "boards/chess/movegen.h"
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

static int times_found(int elo, const char *fen, const char *move) {
    const Game game = game_of(fen, "");
    int found = 0;
    for (int i = 0; i < 20; i++) {
        engine_clear(&engine);
        found += move_at(elo, &game) == move_named(&game.position, move);
    }
    return found;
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
    const char *const limit = "setoption name UCI_LimitStrength value true\nsetoption name UCI_Elo value 2000\n";
    const Outcome plain = converse_about("%sgo movetime 60000", limit);
    const Outcome rich = converse_about("setoption name Threads value 3\n%sgo wtime 9000000 btime 9000000", limit);
    cr_expect_eq(last_number_after(plain.out, " nodes "), last_number_after(rich.out, " nodes "));
    cr_expect_str_eq(strstr(plain.out, "bestmove"), strstr(rich.out, "bestmove"));
    cr_expect_eq(count_occurrences(plain.out, " pv "), 1);
}

Test(skill, every_step_up_looks_further_and_chooses_more_surely) {
    const Position start = position_of(START_FEN);
    for (int elo = WEAKEST_ELO; elo < STRONGEST_ELO; elo += 100) {
        const Skill lower = skill_for(elo, &start.board), higher = skill_for(elo + 100, &start.board);
        cr_expect(higher.nodes >= lower.nodes && higher.temperature < lower.temperature, "%d", elo);
    }
}
