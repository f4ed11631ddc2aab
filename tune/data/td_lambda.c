#include "tune/data/td_lambda.h"

#include "eval/nnue/network.h"

// Keeps the chances far enough from 0 and 1 to be turned back into a score.
enum { CERTAIN_SCORE = 3000 };

static double chance_of(Score score) {
    return sigmoid((double)clamp_int(score, -CERTAIN_SCORE, CERTAIN_SCORE) / NNUE_SCALE);
}

static Score score_of(double chance) {
    chance = fmin(fmax(chance, chance_of(-CERTAIN_SCORE)), chance_of(CERTAIN_SCORE));
    return (Score)lround(NNUE_SCALE * log(chance / (1 - chance)));
}

void td_lambda_relabel(const GameRecord *game, TdLambda td, GameRecord *relabelled) {
    record_begin(relabelled, &game->start, game->result, game->move_count);
    // Of the next scored position, for the side to move in this one: its chance, and what its return adds to that.
    double later = 0, later_gain = 0, later_weight = 0;
    for (int ply = game->move_count - 1; ply >= 0; ply--) {
        const Score score = game->moves[ply].score;
        relabelled->moves[ply] = game->moves[ply];
        later = 1 - later;
        later_gain = -later_gain;
        later_weight *= td.lambda;
        if (score == SCORE_DROPPED || score == SCORE_NONE) continue;
        const double chance = chance_of(score), td_error = later - chance;
        const double forgiven = later_weight * fmax(-td_error, 0) * td.mistake_share;
        later_gain = later_weight * (later_gain + td_error) + forgiven;
        // The mover's mistakes come a ply sooner than the opponent's. Halving the first keeps that from favouring it.
        if (later_weight > 0 && !score_is_mate(score))
            relabelled->moves[ply].score = (int16_t)score_of(chance + later_gain - forgiven / 2);
        later = chance;
        later_weight = 1;
    }
}
