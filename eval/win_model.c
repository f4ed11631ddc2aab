#include "eval/win_model.h"

#include <math.h>

// Times FULL_PHASE.
static int blend(const ParameterValue ends[2], int phase) { return ends[0] * phase + ends[1] * (FULL_PHASE - phase); }

double win_chance(const WinModel *model, Score score, int phase) {
    return 1 / (1 + exp((double)(blend(model->even, phase) - score * FULL_PHASE) / blend(model->spread, phase)));
}

int win_model_centipawns(const WinModel *model, Score score, int phase) {
    return clamp_evaluation(score * 100 * FULL_PHASE / blend(model->even, phase));
}
