#include "eval/endgame/endgame.h"

#include "boards/chess/init.h"
#include "boards/chess/movegen.h"
#include "eval/evaluator.h"
#include "search/tunables.h"
#include "tests/support/endings.h"

TestSuite(endgame, .init = chess_init);

static void for_random_endings(uint64_t seed, void (*visit)(const Board *board)) {
    static const char *const ENDINGS[] = {"KPk",  "KRk",  "KPPk", "KBPk", "KBNk", "KRPk", "KQRk",
                                          "KPkp", "KRkp", "KQkp", "KRkb", "KRkr", "KQkr"};
    Random random = {seed};
    for (size_t i = 0; i < COUNT_OF(ENDINGS); i++)
        for (int round = 0; round < 2000; round++) {
            const Board board = random_ending(&random, ENDINGS[i]);
            visit(&board);
        }
}

static Score white_win(const Board *board) { return abs(known_win_score(board, WHITE)); }

static Score score_of(const char *fen) {
    const Position position = position_of(fen);
    cr_assert(endgame_has_rule(&position.board), "%s", fen);
    return endgame_evaluate(&position.board);
}

static Board flipped_and_mirrored(const Board *board) {
    Board other;
    board_clear(&other);
    other.side = opponent(board->side);
    FOR_EACH_SQUARE (square, board_occupied(board))
        board_put(&other, board->squares[square] ^ 1, mirrored_square(relative_square(BLACK, square)));
    return other;
}

static void is_symmetric(const Board *board) {
    const Board other = flipped_and_mirrored(board);
    require(known_win_score(&other, BLACK) == known_win_score(board, WHITE), "the colours or wings differ", board);
}

Test(endgame, a_known_win_is_symmetric_in_colours_and_wings) { for_random_endings(1, is_symmetric); }

static void gains_raise_the_score(const Board *board) {
    if (board->side != WHITE) return;
    MoveList moves;
    movegen_legal(board, &moves);
    for (const Move *move = moves.moves; move < moves.moves + moves.count; move++) {
        Board next;
        board_play(&next, board, *move);
        if (board_is_noisy(board, *move))
            require(white_win(&next) > white_win(board), "a gain lowers the score", board);
    }
}

Test(endgame, a_capture_or_promotion_raises_a_known_win) { for_random_endings(3, gains_raise_the_score); }

static Score evaluated(Evaluation evaluation, const Board *board) {
    static Evaluator evaluator;
    evaluator_start(&evaluator, evaluation, board);
    return evaluator_score(&evaluator, 0);
}

Test(endgame, both_evaluations_gain_by_taking_the_last_pawn) {
    static const char *const MEN[] = {"KRPkp", "KBNkp", "KQPkp", "KQRkp", "KQQRPPkp"};
    Tunables tunables;
    Error error;
    cr_assert(tunables_init(&tunables, &error), "%s", error.message);
    const Evaluation evaluations[] = {{&tunables.weights, tunables.net}, {&tunables.weights, NULL}};
    Random random = {4};
    for (size_t round = 0; round < 2000; round++) {
        Board before = random_ending(&random, MEN[round % COUNT_OF(MEN)]);
        if (before.side != WHITE) continue;
        Board after = before;
        board_remove(&after, piece_of(BLACK, PAWN), bits_lowest(board_pieces(&after, BLACK, PAWN)));
        if (board_checkers(&after, BLACK) || !movegen_count(&after)) continue;
        const Evaluation evaluation = evaluations[round % COUNT_OF(evaluations)];
        require(!endgame_has_rule(&before), "a rule for too many men", &before);
        require(evaluated(evaluation, &after) == endgame_evaluate(&after), "the rule is not used", &after);
        require(evaluated(evaluation, &after) > evaluated(evaluation, &before), "the pawn is best left", &before);
    }
    tunables_free(&tunables);
}

Test(endgame, stalemate_is_no_win) {
    cr_expect_eq(score_of("k7/2Q5/8/8/8/8/8/4K3 b - -"), SCORE_DRAW);
    cr_expect_eq(score_of("k7/8/1K6/4B3/8/8/8/6N1 b - -"), SCORE_DRAW);
}

Test(endgame, the_king_is_driven_to_where_it_can_be_mated) {
    cr_expect_gt(score_of("4k3/8/4K3/8/8/8/8/R7 w - -"), score_of("8/8/8/4k3/8/4K3/8/R7 w - -"));
    cr_expect_gt(score_of("4k3/8/4K3/8/8/8/8/R7 w - -"), score_of("4k3/8/8/8/8/4K3/8/R7 w - -"));
    cr_expect_gt(score_of("7k/8/6K1/8/8/8/8/2BN4 w - -"), score_of("k7/8/1K6/8/8/8/8/2B1N3 w - -"));
}

// What is left of a score of 640 for White. It must be the same with the colours changed, and on the other wing.
static Score adjusted(const char *fen) {
    enum { SCORE = 640 };
    const Board board = position_of(fen).board, other = flipped_and_mirrored(&board);
    cr_assert(board.side == WHITE && endgame_is_near(&board), "%s", fen);
    cr_expect_eq(endgame_adjust(&other, SCORE), endgame_adjust(&board, SCORE), "%s", fen);
    return endgame_adjust(&board, SCORE);
}

Test(endgame, fortresses_are_level) {
    static const char *const FORTRESSES[] = {
        "k7/8/1K6/P7/P7/8/8/2B5 w - -",    // The wrong bishop.
        "k7/8/1K4p1/P7/8/8/8/2B5 w - -",   // The same, against a pawn.
        "2k5/1p6/1P6/4K3/8/8/8/2B5 w - -", // A blocked knight's pawn.
        "1k6/p7/P7/3K4/8/8/8/1B6 w - -",   // A blocked rook's pawn, even with the right bishop.
        "4k3/5p2/4r3/8/2K5/8/8/Q7 w - -",  // Rook and pawn against queen.
        "7k/8/5K2/8/8/8/8/1NN5 w - -",     // Two knights.
        "7k/6pp/8/8/8/8/8/KB6 w - -",      // A lone minor piece.
    };
    for (size_t i = 0; i < COUNT_OF(FORTRESSES); i++) cr_expect_lt(adjusted(FORTRESSES[i]), 20, "%s", FORTRESSES[i]);
}

Test(endgame, positions_that_only_resemble_a_fortress_keep_their_score) {
    static const char *const OPEN[] = {
        "k7/8/1K4p1/P7/8/8/8/1B6 w - -",    // The right bishop.
        "k7/1p6/8/1K6/P7/8/8/2B5 w - -",    // Stalemate can force Black's pawn on.
        "k7/8/6p1/P7/1P6/1K6/8/2B5 w - -",  // A pawn on another file.
        "2k5/1p5p/1P6/4K3/8/8/8/2B5 w - -", // Black's spare moves prevent stalemate.
        "K1k5/1p6/1P6/8/8/8/8/2B5 w - -",   // White's king has the corner.
        "2k5/1p6/1P6/4K3/8/8/8/2N5 w - -",  // A knight wins the pawn.
        "4k3/1K3p2/4r3/8/8/8/8/Q7 w - -",   // White's king is behind the rook.
        "7k/7p/6r1/8/2K5/8/8/1Q6 w - -",    // A rook's pawn gives the rook only one post.
        "7k/7p/5K2/8/8/8/8/1NN5 w - -",     // Two knights against a pawn.
        "8/4k3/3b4/8/4PP2/4K3/8/2B5 w - -", // Bishops of one colour.
        "6k1/r7/8/8/5PP1/5K2/8/1R6 w - -",  // Connected pawns.
    };
    for (size_t i = 0; i < COUNT_OF(OPEN); i++) cr_expect_eq(adjusted(OPEN[i]), 640, "%s", OPEN[i]);
}

Test(endgame, drawish_endings_keep_half) {
    cr_expect_eq(adjusted("8/4k3/2b5/8/4PP2/4K3/8/2B5 w - -"), 320);
    cr_expect_eq(adjusted("6k1/r7/8/8/5P1P/5K2/8/1R6 w - -"), 320);
}
