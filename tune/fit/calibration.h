// Fits what scores mean in games: Texel tuning's constant K, and the win-draw-loss (WDL) model.
#pragma once

#include "eval/evaluator.h"
#include "tune/data/dataset.h"

// For data without results.
enum { DEFAULT_SIGMOID_SCALE = 180 };

Score classical_for_white(const Weights *weights, const Sample *sample);

// The scale of the sigmoid that best turns the classical evaluation into the samples' results, by least squares.
double texel_fit_k(const Weights *weights, const Samples *samples);

// Fits the WDL model to the samples' search scores and results, by maximum likelihood. Samples that lack either are
// ignored.
void calibrate_wdl_model(WdlModel *model, const Samples *samples);
