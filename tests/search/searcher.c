#include "search/searcher.h"

#include "boards/chess/notation/notation.h"
#include "tests/support/support.h"

static Tunables tunables;
static Searcher *searcher;

static void create(void) {
    Error error;
    cr_assert(tunables_init(&tunables, &error) && (searcher = searcher_create(4 * MEBIBYTE, &error)), "%s",
              error.message);
}

static void destroy(void) {
    searcher_destroy(searcher);
    tunables_free(&tunables);
}

TestSuite(searcher, .init = create, .fini = destroy);

static SearchResult search_lines(const char *fen, const char *moves, Limits limits, int multi_pv) {
    const Game game = game_of(fen, moves);
    const SearchRequest request = {.game = &game, .tunables = &tunables, .limits = limits, .multi_pv = multi_pv};
    return searcher_run(searcher, &request);
}

static SearchResult search_to(const char *fen, const char *moves, int depth) {
    return search_lines(fen, moves, (Limits){.depth = depth}, 1);
}

static void expect_move(SearchResult search_result, const char *uci) {
    expect_text(text_of(move_to_uci(search_result_best_move(&search_result), false).text), uci);
}

static void expect_mate(SearchResult search_result, int plies) {
    cr_expect_eq(abs(search_result.lines[0].score), mate_in(plies));
    cr_expect_eq(search_result.lines[0].bound, BOUND_EXACT);
    cr_expect_eq(search_result.lines[0].pv.length, plies);
}

Test(searcher, plays_out_a_mate_for_either_side_also_from_a_full_table) {
    const char *const smothered = "r1r4k/qp4pp/8/6N1/8/1Q6/6PP/7K w - -";
    expect_mate(search_to(smothered, "", 18), 7);
    expect_mate(search_to(smothered, "", 18), 7);
    expect_mate(search_to(smothered, "g5f7", 18), 6);
}

Test(searcher, mate_outranks_the_fifty_move_rule) {
    expect_mate(search_to("7k/8/6K1/8/8/8/8/R7 w - - 99 80", "", 5), 1);
}

Test(searcher, a_stored_mate_does_not_hide_the_fifty_move_draw) {
    expect_mate(search_to("7k/8/8/1p4K1/1P6/8/8/R7 w - - 0 80", "", 14), 3);
    const SearchResult search_result = search_to("7k/8/8/1p4K1/1P6/8/8/R7 w - - 98 80", "", 14);
    cr_expect_eq(search_result.lines[0].score, SCORE_DRAW);
    cr_expect_leq(search_result.lines[0].pv.length, 2);
}

Test(searcher, a_stored_loss_does_not_hide_a_repetition) {
    const char *const lost = "1q4k1/5ppp/8/8/8/8/5PPP/6KN w - -";
    cr_expect_lt(search_to(lost, "", 10).lines[0].score, -200);
    cr_expect_lt(search_to(lost, "h1g3 b8c8 g3h1 c8b8", 10).lines[0].score, -200, "twice is no draw");
    const SearchResult search_result = search_to(lost, "h1g3 b8c8 g3h1 c8b8 h1g3 b8c8 g3h1 c8b8", 10);
    expect_move(search_result, "h1g3");
    cr_expect(search_result.lines[0].score == SCORE_DRAW && search_result.lines[0].pv.length == 1);
}

Test(searcher, the_table_keeps_castling_rights_apart) {
    for (int round = 0; round < 2; round++) {
        expect_mate(search_to("8/8/8/8/8/8/6R1/k3K2R w K -", "", 8), 1);
        cr_expect_lt(search_to("8/8/8/8/8/8/6R1/k3K2R w - -", "", 8).lines[0].score, mate_in(1));
    }
}

Test(searcher, transpositions_solve_fine_70) {
    const SearchResult search_result =
        search_lines("8/k7/3p4/p2P1p2/P2P1P2/8/8/K7 w - -", "", (Limits){.nodes = 1000000}, 1);
    expect_move(search_result, "a1b1");
    cr_expect_gt(search_result.lines[0].score, 200);
}

Test(searcher, forgetting_makes_a_search_repeat_exactly) {
    const uint64_t nodes = search_to(KIWIPETE, "", 9).nodes;
    cr_expect_neq(search_to(KIWIPETE, "", 9).nodes, nodes);
    searcher_clear(searcher);
    cr_expect_eq(search_to(KIWIPETE, "", 9).nodes, nodes);
}

Test(searcher, hard_node_limits_cut_and_soft_ones_finish_the_iteration) {
    cr_expect_eq(search_lines(KIWIPETE, "", (Limits){.nodes = 12345}, 1).nodes, 12345);
    searcher_clear(searcher);
    const SearchResult soft = search_lines(KIWIPETE, "", (Limits){.soft_nodes = 12345}, 1);
    cr_expect_geq(soft.nodes, 12345);
    searcher_clear(searcher);
    cr_expect_eq(search_to(KIWIPETE, "", soft.depth).nodes, soft.nodes);
}

Test(searcher, a_board_of_endless_captures_still_stops) {
    const SearchResult search_result =
        search_lines("k7/pp1qqqqq/qqqqqqqq/qqqqqqqq/QQQQQQQQ/QQQQQQQQ/PP1QQQQQ/K7 w - -", "", (Limits){.nodes = 1}, 1);
    cr_expect_neq(search_result_best_move(&search_result), NO_MOVE);
    cr_expect_lt(search_result.nodes, 20000);
}

Test(searcher, lines_are_distinct_and_sorted_wherever_it_stops) {
    for (uint64_t nodes = 1; nodes < 100000; nodes = nodes * 3 + 1) {
        const SearchResult search_result = search_lines(KIWIPETE, "", (Limits){.nodes = nodes}, 5);
        cr_assert_eq(search_result.multi_pv, 5);
        for (const PvLine *line = search_result.lines + 1; line < search_result.lines + 5; line++)
            for (const PvLine *better = search_result.lines; better < line; better++)
                cr_assert(better->score >= line->score && better->pv.moves[0] != line->pv.moves[0]);
    }
    cr_expect_eq(search_lines("7k/8/8/8/8/8/8/K7 w - -", "", (Limits){.depth = 3}, 5).multi_pv, 3);
}

// Deep enough for a move to earn a bad history. A search that outgrows the usual one has differed, and may stop.
static void expect_each_to_change_the_search(SearchGroup group) {
    enum { DEPTH = 14 };
    const uint64_t usual = search_to(KIWIPETE, "", DEPTH).nodes;
    for (int i = 0; i < SEARCH_PARAMETER_TABLE.count; i++) {
        const Parameter *parameter = &SEARCH_PARAMETER_TABLE.parameters[i];
        if (search_parameter_group(parameter) != group) continue;
        ParameterValue *value = (ParameterValue *)&tunables.parameters + parameter->first;
        const ParameterValue kept = *value;
        bool differs = false;
        for (int end = 0; end < 2 && !differs; end++) {
            *value = (ParameterValue)(end ? parameter->max : parameter->min);
            if (*value == kept) continue;
            searcher_clear(searcher);
            differs = search_lines(KIWIPETE, "", (Limits){.depth = DEPTH, .nodes = usual + 1}, 1).nodes != usual;
        }
        cr_expect(differs, "%s", parameter->name);
        *value = kept;
    }
}

Test(searcher, each_switch_changes_the_search) { expect_each_to_change_the_search(SWITCH_GROUP); }
Test(searcher, each_margin_changes_the_search) { expect_each_to_change_the_search(MARGIN_GROUP); }

Test(searcher, threads_agree_on_a_mate_and_can_be_changed) {
    Error error;
    for (int threads = 6; threads > 0; threads -= 2) {
        cr_assert(searcher_set_threads(searcher, threads, &error));
        searcher_clear(searcher);
        const SearchResult search_result = search_to("r1r4k/qp4pp/8/6N1/8/1Q6/6PP/7K w - -", "", 16);
        expect_move(search_result, "g5f7");
        cr_expect_geq(search_lines(KIWIPETE, "", (Limits){.nodes = 30000}, 1).nodes, 30000);
    }
}

Test(searcher, a_fortress_is_level_and_is_avoided_while_a_win_is_at_hand) {
    cr_expect_lt(abs(search_to("k7/8/p7/P7/4K3/P7/5B2/8 w - -", "", 14).lines[0].score), 50);
    // Taking the knight with the pawn would leave only rook's pawns and the wrong bishop.
    expect_move(search_to("k7/8/1B4p1/n7/1P6/P7/2K5/8 w - -", "", 10), "b6a5");
}

Test(searcher, a_lead_fades_as_the_fifty_move_draw_nears) {
    const Score fresh = search_to("4k3/8/p6p/P6P/8/8/8/R3K3 w - - 0 80", "", 1).lines[0].score;
    searcher_clear(searcher);
    const Score late = search_to("4k3/8/p6p/P6P/8/8/8/R3K3 w - - 90 80", "", 1).lines[0].score;
    cr_expect(late > 0 && late < fresh / 4, "%d of %d", late, fresh);
}
