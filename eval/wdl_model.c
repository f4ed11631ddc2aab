#include "eval/wdl_model.h"

#include <math.h>

// Times FULL_PHASE.
static int blend(const ParameterValue ends[2], int phase) { return ends[0] * phase + ends[1] * (FULL_PHASE - phase); }

double win_chance(const WdlModel *model, Score score, int phase) {
    return 1 / (1 + exp((double)(blend(model->even, phase) - score * FULL_PHASE) / blend(model->spread, phase)));
}

int wdl_model_centipawns(const WdlModel *model, Score score, int phase) {
    // A proven win shows as 200 pawns, less its distance, and above every mere evaluation.
    const int hidden = SCORE_PROVEN_WIN - SCORE_EVALUATION_LIMIT, most = SCORE_SLOWEST_WIN - hidden - 1;
    if (score_is_decided(score)) return score > 0 ? score - hidden : score + hidden;
    return clamp_int(score * 100 * FULL_PHASE / blend(model->even, phase), -most, most);
}

Score wdl_model_score(const WdlModel *model, int centipawns, int phase) {
    return centipawns * blend(model->even, phase) / (100 * FULL_PHASE);
}
