#include "boards/chess/movegen.h"
#include "search/searcher.h"
#include "tests/support/support.h"

typedef struct {
    Game game;
    int depth, number; // Of the latest root move.
    int moves, bounds[BOUND_EXACT + 1];
} Log;

static void note_move(void *context, int depth, Move move, int number) {
    Log *log = context;
    MoveList legal;
    movegen_legal(&log->game.position.board, &legal);
    cr_expect(move_list_contains(&legal, move));
    cr_expect(number == 1 || (number == log->number + 1 && depth == log->depth));
    log->depth = depth;
    log->number = number;
    log->moves++;
}

static void note_result(void *context, const SearchResult *result) {
    Log *log = context;
    cr_expect(!log->moves || result->depth == log->depth);
    Game game = log->game;
    cr_expect_gt(result->lines[0].pv.length, 0);
    for (int i = 0; i < result->lines[0].pv.length; i++) {
        MoveList legal;
        movegen_legal(&game.position.board, &legal);
        cr_assert(move_list_contains(&legal, result->lines[0].pv.moves[i]));
        game_play(&game, result->lines[0].pv.moves[i]);
    }
    log->bounds[result->lines[0].bound]++;
}

static uint64_t nodes_of_search(Log *log, Milliseconds details_after) {
    Tunables tunables;
    Searcher *searcher = searcher_create(MEBIBYTE, &(Error){0});
    cr_assert(searcher && tunables_init(&tunables, &(Error){0}));
    *log = (Log){.game = game_of(KIWIPETE, "")};
    tunables.parameters.aspiration_window = 4;
    const SearchRequest request = {.game = &log->game,
                                   .tunables = &tunables,
                                   .limits = {.depth = 10, .start = clock_now()},
                                   .on_iteration = note_result,
                                   .on_root_move = note_move,
                                   .details_after = details_after,
                                   .context = log};
    const uint64_t nodes = searcher_run(searcher, &request).nodes;
    searcher_destroy(searcher);
    tunables_free(&tunables);
    return nodes;
}

Test(search_thread, a_long_search_shows_its_root_moves_and_bounds_and_is_not_changed_by_that) {
    Log early, late;
    cr_expect_eq(nodes_of_search(&early, INT32_MAX), nodes_of_search(&late, 0));
    cr_expect(!early.moves && !early.bounds[BOUND_LOWER] && !early.bounds[BOUND_UPPER]);
    cr_expect(late.moves >= 10 * 48 && late.bounds[BOUND_LOWER] && late.bounds[BOUND_UPPER]);
    cr_expect_eq(late.bounds[BOUND_EXACT], early.bounds[BOUND_EXACT]);
}
