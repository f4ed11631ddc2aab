#include "search/time_manager.h"
#include "search/tunables.h"
#include "tests/support/support.h"

static Tunables tunables;

static void load_tunables(void) { cr_assert(tunables_init(&tunables, &(Error){0})); }
static void free_tunables(void) { tunables_free(&tunables); }

TestSuite(time_manager, .init = load_tunables, .fini = free_tunables);

Test(time_manager, never_spends_what_the_clock_does_not_have) {
    Random random = {11};
    for (int round = 0; round < 20000; round++) {
        const Limits limits = {.has_clock = true,
                               .clock = random_below(&random, 1 << random_below(&random, 24)),
                               .increment = random_below(&random, 1 << random_below(&random, 16)),
                               .moves_to_go = random_below(&random, 1 << random_below(&random, 8)),
                               .overhead = random_below(&random, 200),
                               .expects_ponder = round % 2};
        const TimeLimits time_limits = time_manager_limits(&limits, &tunables.parameters);
        if (time_limits.soft < 0 || time_limits.soft > time_limits.hard ||
            time_limits.hard > max_int64(limits.clock - limits.overhead, 0))
            cr_assert_fail("round %d overspends", round);
    }
}

Test(time_manager, a_repeating_control_lasts_even_if_every_move_takes_the_most) {
    Limits limits = {.has_clock = true, .clock = 60000, .overhead = 10};
    for (limits.moves_to_go = 40; limits.moves_to_go > 0; limits.moves_to_go--)
        limits.clock -= time_manager_limits(&limits, &tunables.parameters).hard + 1;
    cr_expect_gt(limits.clock, 0);
}

Test(time_manager, a_move_time_ends_a_little_early) {
    const TimeLimits time_limits =
        time_manager_limits(&(Limits){.has_move_time = true, .move_time = 1000}, &tunables.parameters);
    cr_expect(time_limits.soft == NO_DEADLINE && time_limits.hard < 1000 && time_limits.hard > 950);
}

Test(time_manager, doubt_buys_time) {
    const double settled = time_manager_scale((SearchStability){8, 0, 0, 0.9}, &tunables.parameters);
    cr_expect_lt(settled, 1);
    static const SearchStability DOUBTS[] = {{0, 0, 0, 0.9}, {8, 2, 0, 0.9}, {8, 0, 40, 0.9}, {8, 0, 0, 0.3}};
    for (size_t i = 0; i < COUNT_OF(DOUBTS); i++)
        cr_expect_gt(time_manager_scale(DOUBTS[i], &tunables.parameters), settled);
}
