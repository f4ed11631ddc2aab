#include "boards/chess/movegen.h"
#include "boards/chess/notation/notation.h"
#include "search/searcher.h"
#include "tests/support/searching.h"
#include "tests/support/support.h"

#define SMOTHERED "r1r4k/qp4pp/8/6N1/8/1Q6/6PP/7K w - -"

TestSuite(mate, .init = searching_set_up, .fini = searching_tear_down);

static SearchResult search_game(const Game *game, Limits limits) {
    return searcher_run(searcher, &(SearchRequest){.game = game, .tunables = &tunables, .limits = limits});
}

static bool is_mated_within(const Game *game, int moves);

static bool mates_within(const Game *game, int moves) {
    MoveList list;
    movegen_legal(&game->position.board, &list);
    for (int i = 0; i < list.count && moves > 0; i++) {
        Game after = *game;
        game_play(&after, list.moves[i]);
        if (is_mated_within(&after, moves - 1)) return true;
    }
    return false;
}

static bool is_mated_within(const Game *game, int moves) {
    if (moves == 0 && !game->position.checkers) return false;
    const Ending ending = game_ending(game);
    if (ending != GAME_GOES_ON) return ending == CHECKMATE;
    MoveList list;
    movegen_legal(&game->position.board, &list);
    for (int i = 0; i < list.count; i++) {
        Game after = *game;
        game_play(&after, list.moves[i]);
        if (ending_is_draw(game_ending(&after)) || !mates_within(&after, moves)) return false;
    }
    return true;
}

static void expect_plays_out(const Game *start, const PvLine *line) {
    cr_assert(score_is_mate(line->score) && line->bound == BOUND_EXACT, "the score is %d", line->score);
    cr_assert_eq(line->pv.length, plies_to_mate(line->score));
    Game game = *start;
    for (int i = 0; i < line->pv.length; i++) {
        cr_assert_eq(game_ending(&game), GAME_GOES_ON);
        MoveList legal;
        movegen_legal(&game.position.board, &legal);
        cr_assert(move_list_contains(&legal, line->pv.moves[i]));
        game_play(&game, line->pv.moves[i]);
    }
    cr_assert_eq(game_ending(&game), CHECKMATE);
}

// Returns the moves to the shortest mate, or 0. The node limit only spares the search for a sound move.
static int expect_brute_force(const Game *game, int limit) {
    int shortest = 0;
    for (int moves = limit; moves > 0 && mates_within(game, moves); moves--) shortest = moves;
    const SearchResult result = search_game(game, (Limits){.mate = limit, .nodes = limit > 2 ? 0 : 20000});
    const Fen fen = fen_format(&game->position, FEN_X);
    cr_expect_eq(result.has_no_mate, shortest == 0, "%s", fen.text);
    if (!shortest) return 0;
    cr_expect_eq(moves_to_mate(result.lines[0].score), shortest, "%s", fen.text);
    expect_plays_out(game, &result.lines[0]);
    Game after = *game;
    game_play(&after, search_result_best_move(&result));
    cr_expect(is_mated_within(&after, shortest - 1), "%s", fen.text);
    return shortest;
}

static int positions_by_shortest_mate[3];

// Random games leave kings in the open, but it takes a king with few moves to give many mates.
static void compare_with_brute_force(const Position *before, Move move, const Position *after) {
    (void)move;
    if (movegen_count(&before->board) > 3 || !movegen_count(&after->board)) return;
    Game game;
    game_start(&game, after);
    if (game_ending(&game) == GAME_GOES_ON) positions_by_shortest_mate[expect_brute_force(&game, 2)]++;
}

Test(mate, agrees_with_brute_force_in_random_games) {
    for_random_moves(17, 30, compare_with_brute_force);
    for (size_t i = 0; i < COUNT_OF(positions_by_shortest_mate); i++) cr_expect_gt(positions_by_shortest_mate[i], 0);
}

static void expect_key(const char *fen, int moves, const char *key) {
    const Game game = game_of(fen, "");
    cr_expect_eq(expect_brute_force(&game, moves), moves, "%s", fen);
    const SearchResult result = search_game(&game, (Limits){.mate = moves});
    expect_text(text_of(move_to_san(&game.position.board, search_result_best_move(&result)).text), key);
}

Test(mate, sees_zugzwang_underpromotion_castling_and_en_passant) {
    expect_key("kbK5/pp6/1P6/8/8/8/8/R7 w - -", 2, "Ra6");
    expect_key("8/k1P5/2K5/8/8/8/8/8 w - -", 2, "c8=R");
    expect_key("8/8/8/8/8/8/R2PPP2/2k1K2R w K -", 1, "O-O#");
    expect_key("3rrr2/4kp2/5p2/3pP3/8/7B/8/3RR1K1 w - d6", 1, "exd6#");
}

Test(mate, heeds_the_fifty_move_rule) {
    for (int clock = 94; clock < FIFTY_MOVE_PLIES; clock++) {
        Game game = game_of("7k/8/8/6K1/8/8/8/R7 w - - 0 80", "");
        game.position.halfmove_clock = clock;
        cr_expect_eq(expect_brute_force(&game, 3), clock <= 97 ? 2 : 0, "at %d", clock);
    }
}

Test(mate, heeds_repetitions_even_with_the_mate_in_the_table) {
    const Game fresh = game_of("7k/8/8/6K1/8/8/8/R7 w - -", "");
    cr_expect_eq(expect_brute_force(&fresh, 3), 2);
    const Game repeated = game_of("7k/8/6K1/8/8/8/8/R7 b - -", "h8g8 g6h5 g8h8 h5g6 h8g8 g6g5 g8h8");
    cr_expect_neq(expect_brute_force(&repeated, 3), 2);
}

Test(mate, keeps_to_the_search_moves) {
    const Game game = game_of(SMOTHERED, "");
    const MoveList quiet = {1, {move_named(&game.position, "h2h3")}};
    const SearchResult result = searcher_run(
        searcher, &(SearchRequest){.game = &game, .tunables = &tunables, .search_moves = &quiet, .limits.mate = 3});
    cr_expect(result.has_no_mate);
    cr_expect_eq(search_result_best_move(&result), quiet.moves[0]);
}

Test(mate, gives_a_sound_move_when_there_is_no_mate) {
    const Game game = game_of("4k3/pppp4/8/3q4/4P3/8/PPP5/1K6 w - -", "");
    const SearchResult result = search_game(&game, (Limits){.mate = 2});
    cr_expect(result.has_no_mate);
    cr_expect_eq(search_result_best_move(&result), move_named(&game.position, "e4d5"));
}

Test(mate, a_search_that_is_cut_short_claims_nothing) {
    const Game game = game_of(KIWIPETE, "");
    const SearchResult result = search_game(&game, (Limits){.mate = 9, .nodes = 30000});
    cr_expect(!result.has_no_mate && !score_is_mate(result.lines[0].score));
    cr_expect_eq(result.nodes, 30000);
}

Test(mate, threads_find_the_shortest_mate) {
    Error error;
    cr_assert(searcher_set_threads(searcher, 4, &error));
    const Game game = game_of(SMOTHERED, "");
    const SearchResult result = search_game(&game, (Limits){.mate = 4});
    expect_plays_out(&game, &result.lines[0]);
    cr_expect_eq(moves_to_mate(result.lines[0].score), 4);
}

// Edward Lasker against Thomas, 1912: a queen sacrifice and a king hunt.
#define KING_HUNT "rn3rk1/pbppq1pp/1p2pb2/4N2Q/3PN3/3B4/PPP2PPP/R3K2R w KQ - 7 11"

static void keep_best_mate(void *best, const SearchResult *result) {
    if (score_is_mate(result->lines[0].score)) *(Score *)best = max_int(*(Score *)best, result->lines[0].score);
}

Test(mate, threads_end_with_the_best_mate_that_they_reported) {
    cr_assert(searcher_set_threads(searcher, 4, &(Error){0}));
    const Game game = game_of(KING_HUNT, "");
    int reports = 0;
    for (uint64_t nodes = 10000; nodes < 2000000; nodes += nodes / 2) {
        searcher_clear(searcher);
        Score reported = 0;
        const SearchRequest request = {.game = &game,
                                       .tunables = &tunables,
                                       .limits = {.mate = 7, .nodes = nodes},
                                       .on_iteration = keep_best_mate,
                                       .context = &reported};
        const SearchResult result = searcher_run(searcher, &request);
        if (!reported) continue;
        reports++;
        cr_expect_geq(result.lines[0].score, reported);
        cr_expect_not(result.has_no_mate);
        expect_plays_out(&game, &result.lines[0]);
    }
    cr_expect_gt(reports, 0);
}

Test(mate, an_ordinary_search_finds_what_alphabeta_alone_misses_and_keeps_it) {
    Game game = game_of(KING_HUNT, "");
    const Limits limits = {.nodes = 60000};
    const SearchRequest without = {.game = &game, .tunables = &tunables, .limits = limits, .omits_mate_solver = true};
    cr_expect_not(score_is_mate(searcher_run(searcher, &without).lines[0].score));
    searcher_clear(searcher);

    SearchResult result = search_game(&game, limits);
    for (int plies = MAX_PLY; plies > 1; result = search_game(&game, (Limits){.nodes = 5000})) {
        expect_plays_out(&game, &result.lines[0]);
        cr_assert_lt(result.lines[0].pv.length, plies);
        plies = result.lines[0].pv.length;
        game_play(&game, search_result_best_move(&result));
    }
    cr_expect_eq(game_ending(&game), CHECKMATE);
}

Test(mate, a_longer_mate_is_reported_while_the_one_asked_for_is_open) {
    const Game game = game_of(KING_HUNT, "");
    const SearchResult result = search_game(&game, (Limits){.mate = 6, .nodes = 100000});
    expect_plays_out(&game, &result.lines[0]);
    cr_expect_geq(moves_to_mate(result.lines[0].score), 7);
    cr_expect_not(result.has_no_mate);
}

Test(mate, several_lines_stay_distinct_and_sorted_for_either_side) {
    for (int side = 0; side < 2; side++) {
        const Game game = game_of(KING_HUNT, side ? "h5h7 g8h7 e4f6" : "");
        searcher_clear(searcher);
        const SearchResult result = searcher_run(
            searcher,
            &(SearchRequest){
                .game = &game, .tunables = &tunables, .multi_pv = 3, .limits.mate = 8, .limits.nodes = 100000});
        expect_plays_out(&game, &result.lines[0]);
        for (int i = 1; i < result.multi_pv; i++)
            for (int better = 0; better < i; better++)
                cr_expect(result.lines[better].score >= result.lines[i].score &&
                          result.lines[better].pv.moves[0] != result.lines[i].pv.moves[0]);
    }
}
