#include "eval/nnue/counts.h"
#include "base/hash.h"
#include "tests/support/support.h"

static CountedSets sets_of(const Board *board) {
    AttackMaps maps;
    CountedSets counted = {0};
    attack_maps_fill(&maps, board);
    counted_sets_fill(&counted, &maps, board);
    return counted;
}

Test(counts, sets_have_the_sizes_that_the_board_shows) {
    enum { BISHOP_XRAY_ON_MAJORS = 4, KNIGHT_REACH_TO_MAJORS = 8, KNIGHTS = 17, RAMMED_ON_BISHOPS_COLOUR = 33 };
    enum { CASTLING_RIGHTS = 38, SHORT_CASTLING = 39 };
    static const struct {
        int set;
        const char *fen;
        int white, black;
    } CASES[] = {
        {BISHOP_XRAY_ON_MAJORS, "4k2r/8/5n2/8/3N4/8/8/B3K3 w - -", 1, 0},
        {BISHOP_XRAY_ON_MAJORS, "4k2r/8/5p2/8/3N4/8/8/B3K3 w - -", 0, 0},
        {KNIGHT_REACH_TO_MAJORS, "r3k3/8/8/3N4/8/8/8/4K3 w - -", 2, 0},
        {KNIGHTS, "rnbqkbnr/p3p3/6p1/2p5/8/2N2N2/1NNNNNNN/1N2K2R b - -", 10, 2},
        {RAMMED_ON_BISHOPS_COLOUR, "2b1k3/8/4p3/3pP3/3P4/8/8/4KB2 w - -", 0, 2},
        {CASTLING_RIGHTS, "r3k2r/8/8/8/8/8/8/R3K2R w KQq -", 2, 1},
        {SHORT_CASTLING, "r3k2r/8/8/8/8/8/8/R3K2R w KQq -", 1, 0},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const Position position = position_of(CASES[i].fen);
        const BitboardPair set = sets_of(&position.board).sets[CASES[i].set];
        cr_expect(bits_count(set[WHITE]) == CASES[i].white && bits_count(set[BLACK]) == CASES[i].black, "case %zu", i);
    }
}

static uint64_t sizes_seen[COUNTED_SETS], fingerprint;

static void note_sets(const Position *before, Move move, const Position *after) {
    (void)before, (void)move;
    const CountedSets counted = sets_of(&after->board);
    fingerprint = hash_chain(fingerprint, &counted, sizeof counted);
    for (int set = 0; set < COUNTED_SETS; set++)
        sizes_seen[set] |= (uint64_t)1 << bits_count(counted.sets[set][WHITE]) % 64;
}

// Users' nets were trained on these sets. A change to them needs a new input set.
Test(counts, every_set_varies_and_keeps_its_meaning) {
    for_random_moves(23, 100, note_sets);
    for (int set = 0; set < COUNTED_SETS; set++) cr_expect(bits_several(sizes_seen[set]), "set %d", set);
    cr_expect_eq(fingerprint, 0xedf2b995bb6580a5);
}
