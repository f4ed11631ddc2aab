#include "tune/uci/limit_check.h"

#include "tests/support/support.h"

static bool is_tolerated(Limits limits, EngineSearch search) {
    LimitCheck check = {0};
    for (int move = 0; move < 20; move++)
        if (!limit_check_add(&check, &limits, &search, &(Error){0})) return false;
    return true;
}

static EngineSearch search_of(int depth, int64_t nodes, Milliseconds time) {
    return (EngineSearch){{SCORE_DRAW, depth, nodes}, .time = time};
}

Test(limit_check, far_too_little_or_too_much_is_found_for_each_limit) {
    const Limits nodes = {.nodes = 5000}, depth = {.depth = 8}, time = {.has_move_time = true, .move_time = 500};
    cr_expect_not(is_tolerated(nodes, search_of(1, 40, 0)));
    cr_expect_not(is_tolerated(nodes, search_of(15, 900000, 900)));
    cr_expect_not(is_tolerated(depth, search_of(1, 40, 0)));
    cr_expect_not(is_tolerated(depth, search_of(25, 900000, 900)));
    cr_expect_not(is_tolerated(time, search_of(1, 40, 1)));
    cr_expect_not(is_tolerated(time, search_of(15, 900000, 5000)));
}

Test(limit_check, ordinary_engines_pass) {
    const Limits nodes = {.nodes = 5000};
    cr_expect(is_tolerated(nodes, search_of(5, 900, 2)), "it reports only finished iterations");
    cr_expect(is_tolerated((Limits){.nodes = 50}, search_of(5, 4096, 2)), "it seldom looks at the limit");
    cr_expect(is_tolerated(nodes, search_of(0, 0, 2)), "it reports nothing");
    cr_expect(is_tolerated(nodes, (EngineSearch){.info = {mate_in(1), 1, 30}}), "it has found a mate");
    cr_expect(is_tolerated(nodes, (EngineSearch){{SCORE_DRAW, 1, 1}, .may_end_early = true}));
    cr_expect(is_tolerated((Limits){.nodes = 5000, .depth = 1}, search_of(1, 40, 0)), "another limit came first");
}

Test(limit_check, a_run_of_quick_moves_is_forgiven_an_engine_that_has_kept_its_limit) {
    const Limits limits = {.nodes = 5000};
    LimitCheck check = {0};
    for (int move = 0; move < 40; move++) {
        const EngineSearch search = move < 20 ? search_of(8, 5000, 5) : search_of(1, 1, 0);
        cr_expect(limit_check_add(&check, &limits, &search, &(Error){0}));
    }
}
