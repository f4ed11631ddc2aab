#include "tests/support/tuning.h"
#include "tune/queens/large.h"
#include "tune/queens/small.h"

Test(queens, hill_climbing_does_as_in_the_textbook) {
    QueensStats plain, sideways;
    cr_assert(queens_try(8, &HILL_METHOD, (OptimiserSettings){.steepest = true}, 2000, 0, &plain, &(Error){0}));
    cr_expect_float_eq(plain.solved / 2000.0, 0.14, 0.025);
    cr_expect_float_eq(plain.steps_when_solved / plain.solved, 4.1, 0.2);
    cr_assert(queens_try(8, &HILL_METHOD, (OptimiserSettings){.steepest = true, .sideways = 100}, 500, 0, &sideways,
                         &(Error){0}));
    cr_expect_float_eq(sideways.solved / 500.0, 0.944, 0.035);
}

Test(queens, the_table_has_every_method) {
    expect_outcome(RUN(&ENROQUE_TUNE, "queens", "--runs", "30"), STATUS_OK, "with roulette");
}

Test(queens, boards_of_any_size_are_solved) {
    int32_t rows[60];
    for (int32_t size = 4; size < 60; size++)
        cr_expect(queens_solve(size, rows, 1, &(int64_t){0}, &(Error){0}) && queens_verify(size, rows, &(Error){0}));
    expect_outcome(RUN(&ENROQUE_TUNE, "queens", "--size", "20000"), STATUS_OK, "20000 queens placed and verified");
    expect_outcome(RUN(&ENROQUE_TUNE, "queens", "--size", "3"), STATUS_FAILED, "no solution");
}

Test(queens, the_check_sees_each_kind_of_attack) {
    const int32_t boards[][4] = {{1, 3, 0, 2}, {1, 3, 1, 3}, {0, 1, 3, 2}, {3, 2, 0, 1}, {1, 3, 0, 4}};
    for (size_t i = 0; i < COUNT_OF(boards); i++) cr_expect_eq(queens_verify(4, boards[i], &(Error){0}), i == 0);
}
