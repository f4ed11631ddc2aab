#include "search/chess/style.h"

#include "tests/support/support.h"

// White has a queen against a rook and a pawn, and attacks g8, g7 and h7. Black attacks b1 and b2.
#define BOARD "1r5k/p7/6Q1/8/8/8/8/K7"

// The style belongs to White.
static Score styled(SearchParameters parameters, const char *fen, Score evaluation) {
    const Position root = position_of(BOARD " w - - 0 1"), position = position_of(fen);
    const Style style = style_of(&parameters, &root.board);
    cr_expect_not(style.is_neutral);
    return style_apply(&style, &parameters, &position.board, evaluation);
}

Test(style, piece_bonuses_count_for_the_side_to_move) {
    const SearchParameters bonuses = {.style_queen = 100, .style_rook = 20, .style_pawn = 3};
    cr_expect_eq(styled(bonuses, BOARD " w - - 0 1", 1000), 1077);
    cr_expect_eq(styled(bonuses, BOARD " b - - 0 1", -1000), -1077);
}

Test(style, attack_and_caution_count_the_squares_round_each_king) {
    cr_expect_eq(styled((SearchParameters){.style_attack = 10, .style_caution = 1}, BOARD " w - - 0 1", 0), 28);
}

Test(style, exchanges_count_from_the_root) {
    cr_expect_eq(styled((SearchParameters){.style_exchanges = 5}, "7k/p7/8/8/8/8/8/K7 w - - 0 1", 0), 30);
}

Test(style, the_scale_follows_the_phase) {
    const SearchParameters scales = {.style_middlegame_scale = 20, .style_endgame_scale = -20};
    cr_expect_eq(styled(scales, BOARD " w - - 0 1", 1000), 900);
}
