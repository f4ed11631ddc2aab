#include "base/pool.h"
#include "boards/chess/init.h"
#include "boards/chess/movegen.h"
#include "eval/endgame/placement.h"
#include "tests/support/endings.h"

TestSuite(bitbases, .init = chess_init);

static Wdl result_of(const char *fen) {
    const Position position = position_of(fen);
    return bitbase_result(&position.board);
}

// The result and the distance by the best move.
static MoveProbe best_probe(const Board *board, int halfmove_clock) {
    compute_bitbases(board, BITBASE_DTZ);
    MoveList moves;
    MoveProbe probes[MAX_MOVES];
    movegen_legal(board, &moves);
    const Position position = {.board = *board, .halfmove_clock = halfmove_clock};
    require(bitbases_probe_dtz(&position, &moves, probes), "a probe fails", board);
    MoveProbe best = {moves.count || board_checkers(board, board->side) ? WDL_LOSS : WDL_DRAW, 0};
    for (const MoveProbe *probe = probes; probe < probes + moves.count; probe++) {
        const bool is_better = best.wdl > WDL_DRAW ? probe->distance < best.distance : probe->distance > best.distance;
        if (probe->wdl > best.wdl || (probe->wdl == best.wdl && is_better)) best = *probe;
    }
    return best;
}

// Visits each legal position of White's king and that man against a bare king.
static void for_each_position(PieceType type, Bitboard squares, Color side, void (*visit)(const Board *, int *),
                              int *result) {
    FOR_EACH_SQUARE (square, squares)
        FOR_EACH_SQUARE (king, ~square_set(square)) {
            const Placement placement = {{{piece_of(WHITE, type), (uint8_t)square},
                                          {.piece = NO_PIECE},
                                          {piece_of(WHITE, KING), (uint8_t)king}}};
            FOR_EACH_SQUARE (black_king, placement_legal_squares(&placement, side)) {
                const Board board = placement_board(&placement, black_king, side);
                visit(&board, result);
            }
        }
}

static void count_result(const Board *board, int counts[]) { counts[bitbase_result(board)]++; }

Test(bitbases, king_and_pawn_has_the_known_counts) {
    int counts[COLOR_COUNT][WDL_WIN + 1] = {0};
    for (Color side = WHITE; side <= BLACK; side++)
        for_each_position(PAWN, ~(rank_set(RANK_1) | rank_set(RANK_8)), side, count_result, counts[side]);
    cr_expect(counts[WHITE][WDL_WIN] == 124960 && counts[WHITE][WDL_DRAW] == 38368);
    cr_expect(counts[BLACK][WDL_LOSS] == 97604 && counts[BLACK][WDL_DRAW] == 70420);
}

static void note_longest(const Board *board, int *plies) { *plies = max_int(*plies, best_probe(board, 0).distance); }

Test(bitbases, the_longest_mates_take_10_moves_with_a_queen_and_16_with_a_rook) {
    const Bitboard a1_d1_d4_triangle = 0x080c0e0f;
    int queen = 0, rook = 0;
    for_each_position(QUEEN, a1_d1_d4_triangle, WHITE, note_longest, &queen);
    for_each_position(ROOK, a1_d1_d4_triangle, WHITE, note_longest, &rook);
    cr_expect_eq(queen, 2 * 10 - 1);
    cr_expect_eq(rook, 2 * 16 - 1);
}

static Wdl result_by_moves(const Board *board) {
    MoveList moves;
    movegen_legal(board, &moves);
    Wdl best = moves.count || board_checkers(board, board->side) ? WDL_LOSS : WDL_DRAW;
    for (int i = 0; i < moves.count; i++) {
        const Board after = board_after(board, moves.moves[i]);
        const Wdl wdl = wdl_for_opponent(bitbase_result(&after));
        if (wdl > best) best = wdl;
    }
    return best;
}

Test(bitbases, every_material_agrees_with_the_move_generator) {
    static const char MEN[] = "PpNnBbRrQq";
    Random random = {1};
    for (const char *first = MEN; *first; first++)
        for (const char *second = first; second < MEN + sizeof MEN; second++) {
            // Two pawns that can meet en passant are rare.
            const int rounds = *first == 'P' && *second == 'p' ? 30000 : 500;
            for (int round = 0; round < rounds; round++) {
                const Board board = random_ending(&random, (const char[]){'K', 'k', *first, *second, '\0'});
                require(bitbase_result(&board) == result_by_moves(&board), "the moves give another result", &board);
            }
        }
}

Test(bitbases, each_winning_move_has_the_distance_of_the_longest_defence) {
    static const char *const ENDINGS[] = {"KPk", "KBNk", "Kkbb", "KQkr", "KRkp"};
    Random random = {2};
    for (size_t round = 0; round < 100 * COUNT_OF(ENDINGS); round++) {
        const Position position = {.board = random_ending(&random, ENDINGS[round % COUNT_OF(ENDINGS)])};
        compute_bitbases(&position.board, BITBASE_DTZ);
        MoveList moves;
        MoveProbe probes[MAX_MOVES];
        movegen_legal(&position.board, &moves);
        require(bitbases_probe_dtz(&position, &moves, probes), "a probe fails", &position.board);
        for (int i = 0; i < moves.count; i++) {
            const Position after = position_after(&position, moves.moves[i]);
            if (probes[i].wdl != WDL_WIN || after.halfmove_clock == 0) continue;
            const int defence = best_probe(&after.board, 0).distance;
            require(probes[i].distance == 1 + defence + defence % 2, "a wrong distance", &after.board);
        }
    }
}

Test(bitbases, the_fifty_move_rule_spoils_a_win_that_is_one_ply_too_long) {
    const Board board = position_of("8/8/8/8/8/7B/8/Nk5K w - -").board;
    const int plies = best_probe(&board, 0).distance;
    cr_expect_eq(plies, 2 * 33 - 1);
    cr_expect_eq(best_probe(&board, FIFTY_MOVE_PLIES - plies).wdl, WDL_WIN);
    cr_expect_eq(best_probe(&board, FIFTY_MOVE_PLIES - plies + 1).wdl, WDL_CURSED_WIN);
}

Test(bitbases, en_passant_and_underpromotion_count) {
    cr_expect_eq(result_of("7k/8/8/8/Pp6/8/8/4K3 b - a3"), WDL_WIN);
    cr_expect_eq(result_of("7k/8/8/8/Pp6/8/8/4K3 b - -"), WDL_LOSS);
    cr_expect_eq(result_of("8/8/1KP5/3r4/8/8/8/k7 w - -"), WDL_WIN); // Saavedra's study needs a rook.
}

Test(bitbases, castling_rights_are_not_covered) {
    const Position with = position_of("4k3/8/8/8/8/8/8/4K2R w K -"),
                   without = position_of("4k3/8/8/8/8/8/8/4K2R w - -");
    cr_expect(!bitbases_cover(&with.board) && bitbases_cover(&without.board));
}

static void compute_and_probe(void *context, int thread_index) {
    Wdl *results = context;
    const Board board = position_of("4B3/8/8/8/5k2/6r1/7K/8 b - -").board;
    results[thread_index] = bitbase_result(&board);
}

Test(bitbases, threads_share_the_work) {
    Error error;
    Wdl results[3] = {0};
    Pool *pool = pool_create(COUNT_OF(results), &error);
    cr_assert(pool, "%s", error.message);
    pool_run(pool, compute_and_probe, results);
    pool_destroy(pool);
    for (size_t i = 0; i < COUNT_OF(results); i++) cr_expect_eq(results[i], WDL_WIN);
}
