#include "engine/engine.h"
#include "tests/support/protocol.h"

static bool accepts_white(const void *calls, const Position *position) {
    (void)calls;
    return position->board.side == WHITE;
}

static SearchResult count_and_search(void *calls, Searcher *searcher, const SearchRequest *request) {
    ++*(int *)calls;
    return searcher_run(searcher, request);
}

Test(move_chooser, it_gets_only_the_moves_of_play_that_it_accepts) {
    Engine engine;
    cr_assert(engine_init(&engine, &(Error){0}));
    int calls = 0;
    engine.chooser = (MoveChooser){accepts_white, count_and_search, &calls};
    const Game white = game_of(START_FEN, ""), black = game_of(START_FEN, "e2e4");
    engine_play(&engine, engine_request(&engine, &black, (Limits){.depth = 1}));
    engine_play(&engine, engine_request(&engine, &white, (Limits){.depth = 1, .mate = 1}));
    engine_analyse(&engine, engine_request(&engine, &white, (Limits){.depth = 1}));
    cr_expect_eq(calls, 0);
    engine_play(&engine, engine_request(&engine, &white, (Limits){.depth = 1}));
    cr_expect_eq(calls, 1);
    engine_free(&engine);
}
