#include "tune/data/td_lambda.h"
#include "tests/support/tuning.h"

// With NNUE_SCALE at 256, these scores are winning chances of 50%, 60%, 70%, 75% and 90%.
enum { EVEN = 0, SIXTY = 104, SEVENTY = 217, SEVENTY_FIVE = 281, NINETY = 562 };

typedef struct {
    double lambda;
    int count;
    int16_t scores[4], wanted[4];
    double mistake_share;
} Case;

Test(td_lambda, scores_become_their_returns) {
    const Case cases[] = {
        {0, 3, {EVEN, -NINETY, 5000}, {EVEN, -NINETY, 5000}, 0},
        {0.5, 2, {EVEN, -NINETY}, {SEVENTY, -NINETY}, 0},
        {0.5, 3, {EVEN, EVEN, NINETY}, {SIXTY, -SEVENTY, NINETY}, 0},
        {1, 3, {-NINETY, EVEN, SIXTY}, {SIXTY, -SIXTY, SIXTY}, 0},
        {0.5, 3, {EVEN, SCORE_DROPPED, NINETY}, {SIXTY, SCORE_DROPPED, NINETY}, 0},
        {0.5, 4, {EVEN, SCORE_NONE, NINETY, SCORE_DROPPED}, {SIXTY, SCORE_NONE, NINETY, SCORE_DROPPED}, 0},
        {0.5, 2, {EVEN, 2 - SCORE_MATE}, {SEVENTY_FIVE, 2 - SCORE_MATE}, 0},
        {0.5, 2, {SCORE_MATE - 9, EVEN}, {SCORE_MATE - 9, EVEN}, 0},
        {1, 2, {EVEN, NINETY}, {-SEVENTY, NINETY}, 1},             // The mover's own loss counts half,
        {1, 2, {EVEN, -NINETY}, {NINETY, -NINETY}, 1},             // and its gain in full.
        {1, 3, {EVEN, EVEN, NINETY}, {EVEN, -SEVENTY, NINETY}, 1}, // The opponent's mistake is no merit.
        {1, 3, {EVEN, EVEN, -NINETY}, {-NINETY, NINETY, -NINETY}, 1},
    };
    static GameRecord game, relabelled;
    for (const Case *at = cases; at < cases + COUNT_OF(cases); at++) {
        game.move_count = at->count;
        for (int ply = 0; ply < at->count; ply++) game.moves[ply].score = at->scores[ply];
        td_lambda_relabel(&game, (TdLambda){at->lambda, at->mistake_share}, &relabelled);
        for (int ply = 0; ply < at->count; ply++)
            cr_expect_eq(relabelled.moves[ply].score, at->wanted[ply], "case %td, ply %d: %d", at - cases, ply,
                         relabelled.moves[ply].score);
    }
}

static double first_error(const char *td_lambda) {
    const Outcome outcome =
        RUN(&ENROQUE_TUNE, "train", "--no-match", SHALLOW_GAMES, "--start", "net", "--epochs", "1", "--rate", "1e-9",
            "--td-lambda", td_lambda, "--mistake-share", "0", "--out", scratch_path("net"));
    return figure_after(outcome.err, "epoch 1: error ");
}

Test(td_lambda, later_scores_are_harder_to_predict) { cr_expect_gt(first_error("0.98"), 2 * first_error("0")); }
