#include "search/generic/worker.h"
#include "search/searcher.h"
#include "tests/support/games.h"

static Tunables tunables;
static Searcher *searcher;

static void set_up(void) {
    Error error;
    cr_assert(tunables_init(&tunables, &error) && (searcher = searcher_create(MEBIBYTE, &error)));
}

static void tear_down(void) {
    searcher_destroy(searcher);
    tunables_free(&tunables);
}

TestSuite(generic, .init = set_up, .fini = tear_down);

static SearchResult search(const BoardGame *game, const State *state, const SearchAlgorithm *algorithm, int depth,
                           int lines) {
    SearchRequest request = {
        .limits = {.depth = depth}, .multi_pv = lines, .tunables = &tunables, .same_depth_hits = true};
    request_set_position(&request, game, state, algorithm);
    return searcher_run(searcher, &request);
}

// Returns the algorithm's nodes as a share of the reference's.
static double expect_same_scores(const char *name, const SearchAlgorithm *reference, const SearchAlgorithm *algorithm,
                                 int depth, int longest) {
    const BoardGame *game = board_game_of(name);
    Random random = {4};
    double nodes = 0, reference_nodes = 0;
    for (int round = 0; round < 40; round++) {
        const State state = random_state(game->rules, random_below(&random, longest), &random);
        const SearchResult plain = search(game, &state, reference, depth, 2);
        const Score best = plain.lines[0].score, last = plain.lines[plain.multi_pv - 1].score;
        const SearchResult result = search(game, &state, algorithm, depth, 2);
        cr_expect_eq(result.lines[0].score, best, "%s, round %d", name, round);
        cr_expect_eq(result.lines[result.multi_pv - 1].score, last, "%s, round %d", name, round);
        nodes += (double)result.nodes;
        reference_nodes += (double)plain.nodes;
    }
    return nodes / reference_nodes;
}

Test(generic, alphabeta_equals_minimax) {
    cr_expect_lt(expect_same_scores("connect4", &MINIMAX_SEARCH, &ALPHABETA_SEARCH, 6, 40), 0.3);
    cr_expect_lt(expect_same_scores("othello", &MINIMAX_SEARCH, &ALPHABETA_SEARCH, 4, 64), 0.5);
    cr_expect_lt(expect_same_scores("chess", &MINIMAX_SEARCH, &ALPHABETA_SEARCH, 3, 60), 0.5);
}

Test(generic, paranoid_search_equals_minimax_against_all_rivals) {
    cr_expect_lt(expect_same_scores("rolit3", &MINIMAX_SEARCH, &ALPHABETA_SEARCH, 4, 64), 0.5);
    cr_expect_lt(expect_same_scores("rolit4", &MINIMAX_SEARCH, &ALPHABETA_SEARCH, 4, 64), 0.5);
}

Test(generic, star1_equals_expectiminimax) {
    cr_expect_lt(expect_same_scores("einstein", &MINIMAX_SEARCH, &ALPHABETA_SEARCH, 4, 40), 0.9);
}

Test(generic, maxn_with_two_players_equals_minimax) {
    cr_expect_lt(expect_same_scores("connect4", &MINIMAX_SEARCH, &MAXN_SEARCH, 5, 40), 0.9);
    expect_same_scores("othello", &MINIMAX_SEARCH, &MAXN_SEARCH, 4, 64);
    expect_same_scores("einstein", &MINIMAX_SEARCH, &MAXN_SEARCH, 3, 40);
}

Test(generic, maxn_expects_no_worse_than_paranoia) {
    const BoardGame *game = board_game_of("rolit4");
    Random random = {5};
    int better = 0;
    for (int round = 0; round < 20; round++) {
        const State state = random_state(game->rules, 3 * round, &random);
        const Score fearful = search(game, &state, &ALPHABETA_SEARCH, 4, 1).lines[0].score;
        const Score hopeful = search(game, &state, &MAXN_SEARCH, 4, 1).lines[0].score;
        cr_expect_geq(hopeful, fearful);
        better += hopeful > fearful;
    }
    cr_expect_gt(better, 5);
}

Test(generic, a_chance_is_the_average_over_the_die) {
    // Only b1, on a roll of 1 or 2, gets home before X does.
    const BoardGame *game = board_game_of("einstein");
    const State state = state_of(game, "-b---/-----/--A--/-----/-c--- X 1");
    cr_expect_eq(search(game, &state, NULL, 3, 1).lines[0].score, SCORE_CERTAIN * (4 - 2) / 6);
}

Test(generic, it_stops_deepening_once_it_has_seen_every_ending) {
    const BoardGame *game = board_game_of("othello");
    Random random = {6};
    const State state = random_state(game->rules, 53, &random);
    cr_expect_lt(search(game, &state, NULL, MAX_DEPTH, 1).depth, 16);
}

static void expect_solver_agrees(const char *name, int plies) {
    const BoardGame *game = board_game_of(name);
    Random random = {8};
    for (int round = 0; round < 30; round++) {
        State state = late_state(game->rules, plies + round % 4, &random);
        const SearchResult plain = search(game, &state, &ALPHABETA_SEARCH, MAX_DEPTH, 2);
        const Score best = plain.lines[0].score, last = plain.lines[plain.multi_pv - 1].score;
        const SearchResult solved = search(game, &state, NULL, MAX_DEPTH, 2);
        const PvLine *line = &solved.lines[0];
        cr_expect(line->is_certain && line->bound == BOUND_EXACT);
        cr_expect_eq(line->score, best, "%s, round %d", name, round);
        cr_expect_eq(solved.lines[solved.multi_pv - 1].score, last, "%s, round %d", name, round);

        const int player = game->rules->turn(&state);
        for (int ply = 0; ply < line->pv.length; ply++) game->rules->play(&state, &state, line->pv.moves[ply]);
        cr_expect(rules_is_over(game->rules, &state));
        cr_expect_eq(static_scores(game, &tunables, &state, true, line->pv.length).of[player], best);
    }
}

Test(generic, the_solver_gives_exact_scores_and_plays_them_out) {
    expect_solver_agrees("connect4", 27);
    expect_solver_agrees("othello", 50);
}

Test(generic, the_solver_finds_a_win_beyond_the_horizon) {
    const BoardGame *game = board_game_of("connect4");
    const State state = state_of(game, "2416615552");
    SearchRequest request = {.limits.nodes = 4000000, .tunables = &tunables};
    request_set_position(&request, game, &state, NULL);
    const PvLine *line = searcher_run(searcher, &request).lines;
    cr_expect(line->pv.moves[0] == 6 && line->score == mate_in(25) && line->is_certain);
}

Test(generic, a_stopped_solver_claims_only_what_is_true) {
    const BoardGame *game = board_game_of("connect4");
    Random random = {9};
    int bounds = 0;
    for (int round = 0; round < 40; round++) {
        const State state = late_state(game->rules, 14, &random);
        searcher_clear(searcher);
        SearchRequest request = {.limits.nodes = 2000 + 500 * (uint64_t)round, .tunables = &tunables};
        request_set_position(&request, game, &state, NULL);
        const PvLine early = searcher_run(searcher, &request).lines[0];
        request.limits.nodes = 0;
        request.search_moves = &(MoveList){1, {early.pv.moves[0]}};
        const Score exact = searcher_run(searcher, &request).lines[0].score;
        if (score_wins(early.score)) cr_expect_geq(exact, early.score, "round %d", round);
        if (score_loses(early.score)) cr_expect(score_loses(exact), "round %d", round);
        bounds += score_is_mate(early.score) && early.bound != BOUND_EXACT;
    }
    cr_expect_gt(bounds, 0);
}

Test(generic, a_proof_outlasts_the_stop) {
    const BoardGame *game = board_game_of("othello");
    const State state = state_of(
        game, "d3e3f6c3d2c2f4e1b2a2b1d6c1f5d7g4e6c7a3d1g6e2b7e7c5d8f1c4e8h6g3b5h4g5g7f8a6a5c8h7c6b6a1g2f7f2b4");
    bool is_proved = false;
    for (uint64_t nodes = 100; nodes < 6000; nodes += 50) {
        searcher_clear(searcher);
        SearchRequest request = {.limits.nodes = nodes, .tunables = &tunables};
        request_set_position(&request, game, &state, NULL);
        const Score score = searcher_run(searcher, &request).lines[0].score;
        cr_expect(score <= -SCORE_CERTAIN || (!is_proved && score < SCORE_CERTAIN), "%d nodes", (int)nodes);
        is_proved = score <= -SCORE_CERTAIN;
    }
    cr_expect(is_proved);
}

Test(generic, threads_agree_on_a_forced_win) {
    Error error;
    cr_assert(searcher_set_threads(searcher, 4, &error));
    const BoardGame *game = board_game_of("connect4");
    const State state = state_of(game, "4455");
    const SearchAlgorithm *const algorithms[] = {NULL, &MINIMAX_SEARCH, &ALPHABETA_SEARCH, &MAXN_SEARCH};
    for (size_t i = 0; i < COUNT_OF(algorithms); i++)
        cr_expect_eq(search(game, &state, algorithms[i], 5, 1).lines[0].score, mate_in(3));
}
