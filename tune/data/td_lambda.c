#include "tune/data/td_lambda.h"

#include "eval/nnue/network.h"

// Keeps the chances far enough from 0 and 1 to be turned back into a score.
enum { CERTAIN_SCORE = 3000 };

static double chance_of(Score score) {
    return sigmoid((double)clamp_int(score, -CERTAIN_SCORE, CERTAIN_SCORE) / NNUE_SCALE);
}

static Score score_of(double chance) { return (Score)lround(NNUE_SCALE * log(chance / (1 - chance))); }

void td_lambda_relabel(const GameRecord *game, double lambda, GameRecord *relabelled) {
    record_begin(relabelled, &game->start, game->result, game->move_count);
    double later = 0, later_weight = 0; // The return of the next scored position, for the side to move in this one.
    for (int ply = game->move_count - 1; ply >= 0; ply--) {
        const Score score = game->moves[ply].score;
        relabelled->moves[ply] = game->moves[ply];
        later = 1 - later;
        later_weight *= lambda;
        if (score == SCORE_DROPPED || score == SCORE_NONE) continue;
        later = (1 - later_weight) * chance_of(score) + later_weight * later;
        if (later_weight > 0 && !score_is_mate(score)) relabelled->moves[ply].score = (int16_t)score_of(later);
        later_weight = 1;
    }
}
