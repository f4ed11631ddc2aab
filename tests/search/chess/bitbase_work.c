#include "eval/endgame/known_win.h"
#include "search/chess/skill/skill.h"
#include "tests/support/endings.h"
#include "tests/support/searching.h"

TestSuite(bitbase_work, .init = searching_set_up, .fini = searching_tear_down);

static const char ROOK_BEATS_BISHOP[] = "4B3/8/8/8/5k2/6r1/7K/8 b - -";

static SearchResult search_game(const Game *game, Limits limits) {
    limits.start = clock_now();
    return searcher_run(searcher, &(SearchRequest){.game = game, .tunables = &tunables, .limits = limits});
}

static bool is_computed(const Game *game) {
    Wdl wdl = WDL_DRAW;
    return bitbases_probe(&game->position.board, &wdl);
}

Test(bitbase_work, the_first_search_counts_the_same_nodes_as_a_later_one) {
    const Game game = game_of("8/8/3k4/3b4/8/2R5/1N2K3/8 w - -", "");
    const uint64_t first = search_game(&game, (Limits){.depth = 9}).nodes;
    const Game reached = game_of("8/8/3k4/3b4/8/2R5/4K3/8 w - -", "");
    cr_expect(is_computed(&reached));
    searcher_clear(searcher);
    cr_expect_eq(search_game(&game, (Limits){.depth = 9}).nodes, first);
}

Test(bitbase_work, short_searches_each_do_a_part) {
    const Game game = game_of(ROOK_BEATS_BISHOP, "");
    int searches = 0;
    for (; !is_computed(&game) && searches < 10000; searches++)
        search_game(&game, (Limits){.has_move_time = true, .move_time = 8});
    cr_expect(is_computed(&game));
    cr_expect_gt(searches, 1);
}

Test(bitbase_work, a_stopped_or_limited_search_computes_nothing_and_still_moves) {
    const Game game = game_of(ROOK_BEATS_BISHOP, "");
    const Signals signals = {.stop = true};
    SearchResult result =
        searcher_run(searcher, &(SearchRequest){.game = &game, .tunables = &tunables, .signals = &signals});
    cr_expect_neq(search_result_best_move(&result), NO_MOVE);
    result = skill_search(searcher, &(SearchRequest){.game = &game, .tunables = &tunables},
                          skill_for(&tunables.parameters, 2000, &game.position.board));
    cr_expect_neq(search_result_best_move(&result), NO_MOVE);
    cr_expect(!is_computed(&game));
}

Test(bitbase_work, a_capture_is_scored_by_the_ending_that_it_leaves) {
    const Game won = game_of("8/8/4r3/4k3/8/8/1n6/KQ6 w - -", "");
    cr_expect_geq(search_game(&won, (Limits){.depth = 3}).lines[0].score, SCORE_KNOWN_WIN);
    const Game drawn = game_of("7k/8/8/8/8/8/1r6/KNN5 w - -", "");
    cr_expect_eq(search_game(&drawn, (Limits){.depth = 3}).lines[0].score, SCORE_DRAW);
}

Test(bitbase_work, a_search_of_one_ply_wins_the_hardest_endings) {
    static const char *const WINS[] = {ROOK_BEATS_BISHOP, "8/8/8/8/8/7B/8/Nk5K w - -", "8/8/4r3/4k3/8/8/8/KQ6 w - -"};
    for (size_t i = 0; i < COUNT_OF(WINS); i++) {
        Game game = game_of(WINS[i], "");
        const Color winner = game.position.board.side;
        while (game_ending(&game) == GAME_GOES_ON) {
            const SearchResult result = search_game(&game, (Limits){.depth = 1});
            game_play(&game, search_result_best_move(&result));
        }
        cr_expect(game_ending(&game) == CHECKMATE && game.position.board.side != winner, "%s", WINS[i]);
    }
}
