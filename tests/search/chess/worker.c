#include "search/chess/worker.h"

#include "boards/chess/movegen.h"
#include "tests/support/support.h"

static bool some_move_repeats(const SearchStack *stack) {
    MoveList list;
    movegen_legal(&stack->position.board, &list);
    for (int i = 0; i < list.count; i++)
        for (int back = 3; back < stack->ply; back += 2)
            if (position_after(&stack->position, list.moves[i]).key == stack[-back].position.key) return true;
    return false;
}

Test(worker, an_upcoming_repetition_is_a_legal_move_back_to_a_position_after_the_root) {
    enum { PLIES = 12 };
    Random random = {5};
    int repetitions = 0;
    for (int line = 0; line < 3000; line++) {
        SearchStack stack[PLIES + 1] = {{.position = position_of("6bk/p5p1/P5P1/8/8/1p5p/1P5P/KN6 w - -")}};
        for (SearchStack *now = stack; now < stack + PLIES; now++) {
            MoveList list;
            movegen_legal(&now->position.board, &list);
            if (!list.count) break;
            now[1].position = position_after(&now->position, list.moves[random_below(&random, list.count)]);
            now[1].ply = now->ply + 1;
            now[1].reversible_plies = now[1].position.halfmove_clock;
            cr_assert_eq(worker_sees_upcoming_repetition(now + 1), some_move_repeats(now + 1));
            repetitions += some_move_repeats(now + 1);
        }
    }
    cr_expect_gt(repetitions, 100);
}
