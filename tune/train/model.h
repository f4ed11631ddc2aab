// The net in floating point, as it is trained.
#pragma once

#include "eval/nnue/network.h"
#include "tune/data/dataset.h"

// All floats, so that an optimiser can take it as one array. A gradient has the same shape.
typedef struct {
    alignas(CACHE_LINE) float features[NNUE_INPUTS][NNUE_HIDDEN_SIZE];
    float biases[NNUE_HIDDEN_SIZE];
    float output_weights[NNUE_OUTPUT_BUCKETS][2][NNUE_HIDDEN_SIZE];
    float output_biases[NNUE_OUTPUT_BUCKETS];
} Model;

enum { MODEL_VALUES = sizeof(Model) / sizeof(float) };

// No value may be larger than an output weight can be.
#define MODEL_VALUE_LIMIT ((float)OUTPUT_WEIGHT_LIMIT / NNUE_QB)

void model_randomise(Model *model, uint64_t seed);
void model_from_net(Model *model, const Network *net);

// Leaves the net's win model as it is.
void model_to_net(const Model *model, Network *net);

// For the mover, in the units of Score.
float model_score(const Model *model, const Sample *sample);

// The samples' summed squared error. Unless `gradient` is NULL, the error's gradient is added to it.
double model_learn(const Model *model, const Sample samples[], size_t count, double lambda, Model *gradient);
