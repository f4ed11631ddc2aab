#include "eval/wdl_model.h"

#include <math.h>

// Times FULL_PHASE.
static int blend(const ParameterValue ends[2], int phase) { return ends[0] * phase + ends[1] * (FULL_PHASE - phase); }

double win_chance(const WdlModel *model, Score score, int phase) {
    return 1 / (1 + exp((double)(blend(model->even, phase) - score * FULL_PHASE) / blend(model->spread, phase)));
}

// Beyond a clear win, the search's scores grow much faster than the advantage that people see. So they are shown ever
// more compressed, and stay below the sum of these two.
enum { LINEAR_CENTIPAWNS = 400, COMPRESSED_CENTIPAWNS = 1600 };

static int compressed(int centipawns) {
    const int excess = centipawns - LINEAR_CENTIPAWNS;
    return excess <= 0 ? centipawns
                       : LINEAR_CENTIPAWNS + excess * COMPRESSED_CENTIPAWNS / (excess + COMPRESSED_CENTIPAWNS);
}

int score_to_centipawns(ScoreScale scale, Score score, int phase) {
    // A proven win shows as 200 pawns, less its distance, and above every mere evaluation.
    const int hidden = SCORE_PROVEN_WIN - SCORE_EVALUATION_LIMIT;
    if (score_is_decided(score)) return score > 0 ? score - hidden : score + hidden;
    const int size = compressed(abs(score) * scale.even_centipawns * FULL_PHASE / blend(scale.model->even, phase));
    return score < 0 ? -size : size;
}

Score score_from_centipawns(ScoreScale scale, int centipawns, int phase) {
    return centipawns * blend(scale.model->even, phase) / (scale.even_centipawns * FULL_PHASE);
}
