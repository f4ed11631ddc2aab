// Fits what scores mean in games: Texel tuning's constant K, and the win-draw-loss (WDL) model.
#pragma once

#include "eval/evaluator.h"
#include "tune/data/dataset.h"

// For data without results.
enum { DEFAULT_SIGMOID_SCALE = 180 };

enum { MIN_WDL_SAMPLES = 1000, WDL_BAND_COUNT = 6 };

// For White.
Score sample_evaluate(Evaluation evaluation, const Sample *sample);

// The scale of the sigmoid that best turns the evaluation into the samples' results, by least squares.
double texel_fit_k(Evaluation evaluation, const Samples *samples);

// Fits the WDL model to the samples' search scores and results, by maximum likelihood. Samples that lack either are
// ignored. With too few, it leaves the model alone and returns false.
bool calibrate_wdl_model(WdlModel *model, const Samples *samples);

// The samples of a range of shown scores. Results are those of the side that leads, and are summed by Result.
typedef struct {
    int least_centipawns;
    size_t count;
    double played[RESULT_UNKNOWN], expected[RESULT_UNKNOWN];
} WdlBand;

void wdl_model_compare(ScoreScale scale, const Samples *samples, WdlBand bands[WDL_BAND_COUNT]);
