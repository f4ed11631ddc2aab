#include "eval/nnue/threat_inputs.h"
#include "tests/support/support.h"

enum { INPUTS = THREAT_INPUTS + PAWN_PAIR_INPUTS };

static ThreatList inputs_of(const Board *board) {
    AttackMaps maps;
    ThreatBoard threats;
    ThreatList list;
    attack_maps_fill(&maps, board);
    threat_board_fill(&threats, &maps, board);
    threat_list_fill(&list, &threats, &(ThreatBoard){0});
    return list;
}

// By the formulas in docs/formats.md, one pair of pieces at a time.
static void mark_inputs(bool is_on[INPUTS], const Board *board, Color side) {
    const int turn = (side == BLACK ? 56 : 0) ^ (file_of(board_king(board, side)) < FILE_E ? 7 : 0);
    FOR_EACH_SQUARE (from, board_occupied(board))
        FOR_EACH_SQUARE (to, board_occupied(board) ^ square_set(from)) {
            const int attacker = board->squares[from] ^ (int)side, target = board->squares[to] ^ (int)side;
            if (target / 2 != KING && board_attackers(board, to, board_occupied(board)) & square_set(from))
                is_on[256 * (6 * (target / 2) + attacker / 2) + 128 * (target % 2) + 64 * (attacker % 2) +
                      (to ^ turn)] = true;
            const int first = 12 * file_of(from ^ turn) + 2 * (rank_of(from ^ turn) - 1) + attacker,
                      second = 12 * file_of(to ^ turn) + 2 * (rank_of(to ^ turn) - 1) + target;
            if (attacker / 2 == PAWN && target / 2 == PAWN && abs(file_of(from) - file_of(to)) <= 1 && first < second)
                is_on[7680 + 24 * first + second - first] = true;
        }
}

static void expect_documented_inputs(const Position *before, Move move, const Position *after) {
    (void)before, (void)move;
    const ThreatList list = inputs_of(&after->board);
    for (Color side = WHITE; side <= BLACK; side++) {
        bool is_on[INPUTS] = {0}, is_listed_twice = false;
        for (int i = 0; i < list.count; i++) {
            is_listed_twice |= is_on[list.inputs[i][side]];
            is_on[list.inputs[i][side]] = true;
        }
        bool expected[INPUTS] = {0};
        mark_inputs(expected, &after->board, side);
        if (is_listed_twice || memcmp(is_on, expected, sizeof is_on) != 0)
            cr_assert_fail("wrong inputs in %s", fen_format(after, FEN_X).text);
    }
}

Test(threat_inputs, are_those_that_the_manual_gives) { for_random_moves(21, 30, expect_documented_inputs); }

Test(threat_inputs, the_start_has_its_defended_pieces_and_its_pairs_of_pawns) {
    const Position start = position_of(START_FEN);
    cr_expect_eq(inputs_of(&start.board).count, 2 * 19 + 8 + 7 * 4);
}

Test(threat_inputs, a_board_full_of_pawns_fits_the_list) {
    Position full = position_of("4k3/8/8/8/8/8/8/4K3 w - -");
    for (Square square = square_at(FILE_A, RANK_2); square < square_at(FILE_A, RANK_8); square++)
        board_put(&full.board, piece_of((Color)(square % 2), PAWN), square);
    expect_documented_inputs(NULL, NO_MOVE, &full);
}
