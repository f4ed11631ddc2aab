#include "boards/chess/init.h"
#include "tests/support/support.h"

// The build may index by pext, so this checks the magics for the builds that do not.
static int harmful_collisions(const SliderLookup *lookup) {
    Bitboard by_index[1 << 12] = {0}, subset = 0;
    int collisions = 0;
    do {
        Bitboard *entry = &by_index[magic_index(lookup, subset)];
        collisions += *entry && *entry != slider_attacks(lookup, subset);
        *entry = slider_attacks(lookup, subset);
        subset = (subset - lookup->blockers) & lookup->blockers;
    } while (subset);
    return collisions;
}

Test(attacks, every_magic_is_sound) {
    chess_init();
    for (Square square = 0; square < SQUARE_COUNT; square++) {
        cr_expect_eq(harmful_collisions(&attack_tables.bishop[square]), 0);
        cr_expect_eq(harmful_collisions(&attack_tables.rook[square]), 0);
    }
}

Test(attacks, a_loop_over_squares_can_be_left_early) {
    int sum = 0;
    FOR_EACH_SQUARE (square, square_set(1) | square_set(2) | square_set(40) | square_set(63)) {
        if (square == 2) continue;
        sum += square;
        if (square == 40) break;
    }
    cr_expect_eq(sum, 41);
}
