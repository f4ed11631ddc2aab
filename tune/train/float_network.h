// The NNUE in floating point, as it is trained.
#pragma once

#include "eval/nnue/network.h"
#include "tune/data/dataset.h"

// All floats, so that an optimiser can take it as one array. A gradient has the same shape.
typedef struct {
    alignas(CACHE_LINE) float features[NNUE_INPUTS][NNUE_HIDDEN_SIZE];
    float biases[NNUE_HIDDEN_SIZE];
    float output_weights[NNUE_OUTPUT_BUCKETS][2][NNUE_HIDDEN_SIZE];
    float output_biases[NNUE_OUTPUT_BUCKETS];
} FloatNetwork;

enum { FLOAT_NETWORK_VALUES = sizeof(FloatNetwork) / sizeof(float) };

// No value may be larger than an output weight can be.
#define FLOAT_NETWORK_VALUE_LIMIT ((float)OUTPUT_WEIGHT_LIMIT / NNUE_QB)

void float_network_randomise(FloatNetwork *network, uint64_t seed);
void float_network_from_quantised(FloatNetwork *network, const Network *net);

// Leaves the net's WDL model as it is.
void float_network_quantise(const FloatNetwork *network, Network *net);

// For the side to move, in the units of Score.
float float_network_score(const FloatNetwork *network, const Sample *sample);

// The samples' summed squared error. Unless `gradient` is NULL, the error's gradient is added to it.
double float_network_backpropagate(const FloatNetwork *network, const Sample samples[], size_t count, double lambda,
                                   FloatNetwork *gradient);
