// Fits what scores mean in games.
#pragma once

#include "eval/evaluator.h"
#include "tune/data/dataset.h"

// For data without results.
enum { DEFAULT_SIGMOID_SCALE = 180 };

Score classical_for_white(const Weights *weights, const Sample *sample);

// The scale of the sigmoid that best turns the classical evaluation into the samples' results, by least squares.
double texel_fit_k(const Weights *weights, const Samples *samples);

// Makes the model the likeliest one for the samples' search scores and results. Samples that lack either leave it as it
// is.
void calibrate_wdl_model(WdlModel *model, const Samples *samples);
