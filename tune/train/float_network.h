// The NNUE in floating point, as it is trained.
#pragma once

#include "eval/nnue/network.h"
#include "tune/data/dataset.h"

// A view of one array of floats, so that an optimiser can take it whole. A gradient has the same layout.
typedef struct {
    NetworkShape shape;
    float *tensors[TENSOR_ID_COUNT]; // The first starts the array.
} FloatNetwork;

// The array's length, which is a whole number of cache lines.
size_t float_network_size(NetworkShape shape);
FloatNetwork float_network_over(NetworkShape shape, float values[]);

// No value may be larger than an output weight can be.
#define FLOAT_NETWORK_VALUE_LIMIT ((float)OUTPUT_WEIGHT_LIMIT / NNUE_QB)

void float_network_randomise(const FloatNetwork *network, uint64_t seed);

// The network may be larger than the net, and still evaluates exactly as it does. Each new king bucket is a copy of the
// one that it splits. New input sets have no weight. New neurons split old ones, as in Net2Net. A net of
// one block has none to split, so its new neurons get random inputs from the seed, and no weight in the output.
void float_network_from_quantised(const FloatNetwork *network, const Network *net, uint64_t seed);

// Multiplies all its scores by the factor, or by as much as the output weights have room for.
void float_network_scale(const FloatNetwork *network, float factor);

// The shapes must be the same. Leaves the net's WDL model as it is.
void float_network_quantise(const FloatNetwork *network, Network *net);

// For the side to move, in the units of Score.
float float_network_score(const FloatNetwork *network, const Sample *sample);

// The samples' summed squared error. Unless `gradient` is NULL, the error's gradient is added to it.
double float_network_backpropagate(const FloatNetwork *network, const Sample samples[], size_t count, double lambda,
                                   const FloatNetwork *gradient);
