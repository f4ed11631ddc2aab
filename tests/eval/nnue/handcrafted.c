#include "eval/nnue/handcrafted.h"
#include "base/hash.h"
#include "boards/chess/kogge_stone.h"
#include "tests/support/support.h"

static void slides_as_the_tables_do(const Position *before, Move move, const Position *after) {
    (void)before, (void)move;
    const Board *board = &after->board;
    const Bitboard occupied = board_occupied(board);
    SliderSets sliders;
    for (int set = 0; set < SLIDER_SETS; set++)
        sliders.pairs[set] = pair_of(board_pieces(board, WHITE, set), board_pieces(board, BLACK, set));
    SliderAttacks attacks = {0};
    const BitboardPair blockers = pair_of(occupied, occupied);
    const Direction directions[] = {NORTH, EAST, NORTH_EAST, NORTH_WEST};
    for (size_t i = 0; i < COUNT_OF(directions); i++)
        slide_both_ways(&attacks, sliders, directions[i], (SliderSets){{blockers, blockers, blockers, blockers}});

    for (int set = 0; set < SLIDER_SETS; set++) {
        Bitboard all[COLOR_COUNT] = {0}, twice[COLOR_COUNT] = {0};
        FOR_EACH_SQUARE (from, board->by_type[set]) {
            const Color color = piece_color(board->squares[from]);
            twice[color] |= all[color] & piece_attacks(QUEEN, from, occupied);
            all[color] |= piece_attacks(QUEEN, from, occupied);
        }
        const BitboardPair wrong = (attacks.all.pairs[set] ^ pair_of(all[WHITE], all[BLACK])) |
                                   (attacks.twice.pairs[set] ^ pair_of(twice[WHITE], twice[BLACK]));
        if (wrong[WHITE] | wrong[BLACK]) cr_assert_fail("%s", fen_format(after, FEN_X).text);
    }
}

Test(handcrafted, kogge_stone_agrees_with_the_attack_tables) { for_random_moves(21, 30, slides_as_the_tables_do); }

static HandcraftedFeatures features_of(const Board *board) {
    AttackMaps maps;
    attack_maps_fill(&maps, board);
    return handcrafted_features(&maps);
}

static bool has_feature(const char *fen, Color color, int feature) {
    const Position position = position_of(fen);
    const int bit = handcrafted_input(color, feature);
    return features_of(&position.board).words[bit / WORD_FEATURES] >> bit % WORD_FEATURES & 1;
}

Test(handcrafted, a_feature_tells_two_near_positions_apart) {
    enum { HANGING_KNIGHT = 4, KNIGHT_FORK = 27, SAFE_ROOK_CHECK = 36, PINNED_MINOR = 59, PASSED_ON_SIXTH = 68 };
    static const struct {
        int feature;
        const char *with, *without;
    } CASES[] = {
        {HANGING_KNIGHT, "4k3/8/8/3n4/8/8/8/3RK3 w - -", "4k3/8/2p5/3n4/8/8/8/3RK3 w - -"},
        {KNIGHT_FORK, "r3k3/8/8/3N4/8/8/8/4K3 w - -", "r2bk3/8/8/3N4/8/8/8/4K3 w - -"},
        {SAFE_ROOK_CHECK, "6k1/5ppp/8/8/8/8/8/R3K3 w - -", "6k1/1b3ppp/8/8/8/8/8/R3K3 w - -"},
        {PINNED_MINOR, "4k3/8/2n5/1B6/8/8/8/4K3 w - -", "4k3/3p4/2n5/1B6/8/8/8/4K3 w - -"},
        {PASSED_ON_SIXTH, "4k3/2p5/P7/8/8/8/8/4K3 w - -", "4k3/1p6/P7/8/8/8/8/4K3 w - -"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        cr_expect(has_feature(CASES[i].with, WHITE, CASES[i].feature), "%s", CASES[i].with);
        cr_expect_not(has_feature(CASES[i].with, BLACK, CASES[i].feature), "%s", CASES[i].with);
        cr_expect_not(has_feature(CASES[i].without, WHITE, CASES[i].feature), "%s", CASES[i].without);
    }
}

static HandcraftedFeatures ever, always = {{UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX}};
static uint64_t fingerprint;

static void note_features(const Position *before, Move move, const Position *after) {
    (void)before, (void)move;
    const HandcraftedFeatures features = features_of(&after->board);
    fingerprint = hash_chain(fingerprint, &features, sizeof features);
    for (int word = 0; word < HANDCRAFTED_WORDS; word++) {
        ever.words[word] |= features.words[word];
        always.words[word] &= features.words[word];
    }
}

// Users' nets were trained on these features. A change to them needs a new input set.
Test(handcrafted, every_feature_varies_and_keeps_its_meaning) {
    for_random_moves(22, 400, note_features);
    for (int word = 0; word < HANDCRAFTED_WORDS; word++)
        cr_expect_eq(ever.words[word] & ~always.words[word], UINT64_MAX);
    cr_expect_eq(fingerprint, 0xea02be42da9158b3);
}
