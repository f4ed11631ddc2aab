#include "eval/endgame/endgame.h"

#include <string.h>

#include "boards/chess/init.h"
#include "boards/chess/movegen.h"
#include "eval/endgame/kpk.h"
#include "eval/evaluator.h"
#include "search/tunables.h"
#include "tests/support/support.h"

TestSuite(endgame, .init = chess_init);

static const char *const ENDINGS[] = {"KPk",  "KRk",  "KQk",  "KPPk", "KNPk", "KBPk", "KBPPk", "KNNk", "KBNk",
                                      "KBBk", "KRPk", "KQRk", "KPkp", "KNkp", "KBkp", "KRkp",  "KQkp", "KBkn",
                                      "KRkn", "KRkb", "KRkr", "KQkn", "KQkb", "KQkr", "KQkq"};

// A legal position of these men, with nobody in check.
static Board random_board(Random *random, const char *men) {
    static const char PIECES[] = "PpNnBbRrQqKk";
    Board board;
    do {
        board_clear(&board);
        board.side = (Color)random_below(random, COLOR_COUNT);
        for (const char *letter = men; *letter;) {
            const Piece piece = (Piece)(strchr(PIECES, *letter) - PIECES);
            const Square square = (Square)random_below(random, SQUARE_COUNT);
            const bool on_back_rank = rank_of(square) == RANK_1 || rank_of(square) == RANK_8;
            if (board.squares[square] != NO_PIECE || (piece_type(piece) == PAWN && on_back_rank)) continue;
            board_put(&board, piece, square);
            letter++;
        }
    } while (board_checkers(&board, WHITE) || board_checkers(&board, BLACK));
    return board;
}

static void for_random_endings(uint64_t seed, void (*visit)(const Board *board)) {
    Random random = {seed};
    for (size_t i = 0; i < COUNT_OF(ENDINGS); i++)
        for (int round = 0; round < 2000; round++) {
            const Board board = random_board(&random, ENDINGS[i]);
            visit(&board);
        }
}

static void require(bool holds, const char *fault, const Board *board) {
    if (!holds) cr_assert_fail("%s in %s", fault, fen_format(&(Position){.board = *board}, FEN_X).text);
}

static Score for_white(const Board *board) { return endgame_evaluate(board) * (board->side == WHITE ? 1 : -1); }

static Score score_of(const char *fen) {
    const Position position = position_of(fen);
    cr_assert(endgame_has_rule(&position.board), "%s", fen);
    return for_white(&position.board);
}

Test(endgame, the_bitbase_has_the_known_counts) {
    int legal[COLOR_COUNT] = {0}, won[COLOR_COUNT] = {0};
    for (Color side = WHITE; side <= BLACK; side++)
        FOR_EACH_SQUARE (pawn, ~(rank_set(RANK_1) | rank_set(RANK_8)))
            FOR_EACH_SQUARE (king, ~square_set(pawn)) {
                const Bitboard checks = side == WHITE ? pawn_attacks(WHITE, pawn) : 0;
                FOR_EACH_SQUARE (enemy, ~(square_set(pawn) | square_set(king) | king_attacks(king) | checks)) {
                    legal[side]++;
                    won[side] += kpk_wins(side, king, pawn, enemy);
                }
            }
    cr_expect(legal[WHITE] == 163328 && legal[BLACK] == 168024);
    cr_expect_eq(won[WHITE], 124960);
    cr_expect_eq(won[BLACK], 97604);
}

static void is_symmetric(const Board *board) {
    Board flipped, mirrored;
    board_clear(&flipped);
    board_clear(&mirrored);
    flipped.side = opponent(board->side);
    mirrored.side = board->side;
    FOR_EACH_SQUARE (square, board_occupied(board)) {
        board_put(&flipped, board->squares[square] ^ 1, relative_square(BLACK, square));
        board_put(&mirrored, board->squares[square], mirrored_square(square));
    }
    require(endgame_evaluate(&flipped) == endgame_evaluate(board), "the colours differ", board);
    require(endgame_evaluate(&mirrored) == endgame_evaluate(board), "the wings differ", board);
}

Test(endgame, is_symmetric_in_colours_and_wings) { for_random_endings(1, is_symmetric); }

static void is_drawish_or_won(const Board *board) {
    const Score score = for_white(board);
    require(abs(score) <= SCORE_DRAWISH || score >= SCORE_KNOWN_WIN, "a score in between", board);
}

Test(endgame, scores_are_drawish_or_known_wins) { for_random_endings(2, is_drawish_or_won); }

static void gains_raise_the_score(const Board *board) {
    if (board->side != WHITE) return;
    MoveList moves;
    movegen_legal(board, &moves);
    for (const Move *move = moves.moves; move < moves.moves + moves.count; move++) {
        Board next;
        board_play(&next, board, *move);
        if (board_is_noisy(board, *move) && for_white(&next) >= SCORE_KNOWN_WIN)
            require(for_white(&next) > for_white(board), "a gain lowers the score", board);
    }
}

Test(endgame, a_capture_or_promotion_that_wins_raises_the_score) { for_random_endings(3, gains_raise_the_score); }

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
        Board before = random_board(&random, MEN[round % COUNT_OF(MEN)]);
        before.side = WHITE;
        Board after = before;
        board_remove(&after, piece_of(BLACK, PAWN), bits_lowest(board_pieces(&after, BLACK, PAWN)));
        const Evaluation evaluation = evaluations[round % COUNT_OF(evaluations)];
        require(!endgame_has_rule(&before), "a rule for too many men", &before);
        require(evaluated(evaluation, &after) == endgame_evaluate(&after), "the rule is not used", &after);
        require(evaluated(evaluation, &after) > evaluated(evaluation, &before), "the pawn is best left", &before);
    }
    tunables_free(&tunables);
}

Test(endgame, known_draws_score_zero) {
    static const char *const DRAWS[] = {
        "8/8/4k3/8/4K3/4P3/8/8 w - -",  // Black has the opposition.
        "7k/8/5K2/8/8/8/8/1NN5 w - -",  // Two knights.
        "k7/8/1K6/P7/8/8/8/2B5 w - -",  // The wrong bishop.
        "k7/8/1K6/P7/P7/8/8/2B5 w - -", // A second rook's pawn does not help.
        "k7/P7/8/1K6/8/8/8/6N1 w - -",  // The pawn has gone too far for the knight.
        "k7/2Q5/8/8/8/8/8/4K3 b - -",   // Stalemate.
        "k7/8/1K6/4B3/8/8/8/6N1 b - -", // Stalemate.
        "3rk3/8/8/8/8/8/8/4KR2 w - -",
    };
    for (size_t i = 0; i < COUNT_OF(DRAWS); i++) cr_expect_eq(score_of(DRAWS[i]), SCORE_DRAW, "%s", DRAWS[i]);
}

Test(endgame, unclear_endings_are_drawish) {
    static const char *const UNCLEAR[] = {
        "K7/8/8/8/3Q4/8/2p5/1k6 w - -", // A bishop's pawn on the seventh rank.
        "K6R/8/8/8/8/2pk4/8/8 w - -",   // White's king is too far.
        "7k/7b/8/8/3K4/8/8/R7 w - -",
        "7K/8/8/8/8/2k5/P7/7N b - -", // The pawn cannot be protected.
    };
    for (size_t i = 0; i < COUNT_OF(UNCLEAR); i++)
        cr_expect_leq(abs(score_of(UNCLEAR[i])), SCORE_DRAWISH, "%s", UNCLEAR[i]);
}

Test(endgame, known_wins_score_as_wins) {
    static const char *const WINS[] = {
        "8/8/4k3/8/4K3/4P3/8/8 b - -",  // White has the opposition.
        "8/k1P5/8/K7/8/8/8/8 w - -",    // Only a rook wins.
        "k7/8/1K6/P7/8/8/8/1B6 w - -",  // The right bishop.
        "k7/8/1K6/P7/8/8/8/6N1 w - -",  // The knight drives the king out.
        "K7/8/8/8/4Q3/8/3p4/2k5 w - -", // A centre pawn has no stalemate.
        "7R/8/8/8/2pk4/8/8/2K5 w - -",  // White's king is in front of the pawn.
        "8/8/8/4k3/8/8/8/KR6 b - -",    "8/8/4r3/4k3/8/8/8/KQ6 w - -",
    };
    for (size_t i = 0; i < COUNT_OF(WINS); i++) cr_expect_geq(score_of(WINS[i]), SCORE_KNOWN_WIN, "%s", WINS[i]);
}

Test(endgame, the_king_is_driven_to_where_it_can_be_mated) {
    cr_expect_gt(score_of("4k3/8/4K3/8/8/8/8/R7 w - -"), score_of("8/8/8/4k3/8/4K3/8/R7 w - -"));
    cr_expect_gt(score_of("4k3/8/4K3/8/8/8/8/R7 w - -"), score_of("4k3/8/8/8/8/4K3/8/R7 w - -"));
    cr_expect_gt(score_of("7k/8/6K1/8/8/8/8/2BN4 w - -"), score_of("k7/8/1K6/8/8/8/8/2B1N3 w - -"));
}
