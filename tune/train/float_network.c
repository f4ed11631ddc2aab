#include "tune/train/float_network.h"

#include <math.h>

#include "base/random.h"

static const float FIRST_FEATURE_SIZE = 0.04F, FIRST_BIAS = 0.15F, FIRST_OUTPUT_SIZE = 0.15F;

size_t float_network_size(NetworkShape shape) {
    const int rows = nnue_input_count(shape) + 1 + 2 * NNUE_OUTPUT_BUCKETS;
    return (size_t)(rows * shape.hidden_size + nnue_handcrafted_size(shape)) + CACHE_LINE / sizeof(float);
}

FloatNetwork float_network_over(NetworkShape shape, float values[]) {
    FloatNetwork network = {.shape = shape};
    network.features = values;
    network.biases = values + nnue_input_count(shape) * shape.hidden_size;
    for (int bucket = 0; bucket < NNUE_OUTPUT_BUCKETS; bucket++)
        network.output_weights[bucket] = network.biases + (1 + 2 * bucket) * shape.hidden_size;
    network.output_biases = network.biases + (1 + 2 * NNUE_OUTPUT_BUCKETS) * shape.hidden_size;
    network.handcrafted = network.output_biases + CACHE_LINE / sizeof(float);
    return network;
}

static float uniform(Random *random, float size) { return (float)(2 * random_unit(random) - 1) * size; }

// All king buckets start alike. A small positive bias starts the neuron where it has a slope.
static void randomise_inputs(const FloatNetwork *network, int neuron, Random *random) {
    for (int input = 0; input < NNUE_BUCKET_INPUTS; input++) {
        const float weight = uniform(random, FIRST_FEATURE_SIZE);
        for (int bucket = 0; bucket < network->shape.king_buckets; bucket++)
            network->features[(bucket * NNUE_BUCKET_INPUTS + input) * network->shape.hidden_size + neuron] = weight;
    }
    network->biases[neuron] = FIRST_BIAS;
}

static void clear(const FloatNetwork *network) {
    memset(network->features, 0, float_network_size(network->shape) * sizeof(float));
}

void float_network_randomise(const FloatNetwork *network, uint64_t seed) {
    const int width = network->shape.hidden_size;
    Random random = {seed};
    clear(network);
    for (int neuron = 0; neuron < width; neuron++) {
        randomise_inputs(network, neuron, &random);
        // The outputs start alike, and opposite for the two sides, as the finished ones nearly are.
        const float weight = uniform(&random, FIRST_OUTPUT_SIZE);
        for (int bucket = 0; bucket < NNUE_OUTPUT_BUCKETS; bucket++) {
            network->output_weights[bucket][neuron] = weight;
            network->output_weights[bucket][width + neuron] = -weight;
        }
    }
}

static void dequantise(float out[], const int16_t in[], int count, float one) {
    for (int i = 0; i < count; i++) out[i] = (float)in[i] / one;
}

static void quantise(int16_t out[], const float in[], int count, float one, float limit) {
    for (int i = 0; i < count; i++) out[i] = (int16_t)lroundf(fminf(fmaxf(in[i] * one, -limit), limit));
}

void float_network_from_quantised(const FloatNetwork *network, const Network *net, uint64_t seed) {
    const int width = network->shape.hidden_size, old_width = net->shape.hidden_size;
    const int split = network->shape.king_buckets / net->shape.king_buckets;
    clear(network);
    for (int input = 0; input < nnue_input_count(network->shape); input++) {
        const int old_input = input / NNUE_BUCKET_INPUTS / split * NNUE_BUCKET_INPUTS + input % NNUE_BUCKET_INPUTS;
        dequantise(network->features + input * width, net->features + old_input * old_width, old_width, NNUE_QA);
    }
    dequantise(network->handcrafted, net->handcrafted, nnue_handcrafted_size(net->shape), NNUE_QA);
    dequantise(network->biases, net->biases, old_width, NNUE_QA);
    for (int bucket = 0; bucket < NNUE_OUTPUT_BUCKETS; bucket++) {
        for (int side = 0; side < 2; side++)
            dequantise(network->output_weights[bucket] + side * width, net->output_weights[bucket] + side * old_width,
                       old_width, NNUE_QB);
        network->output_biases[bucket] = (float)net->output_biases[bucket] / OUTPUT_ONE;
    }
    Random random = {seed};
    for (int neuron = old_width; neuron < width; neuron++) randomise_inputs(network, neuron, &random);
}

void float_network_scale(const FloatNetwork *network, float factor) {
    const int count = 2 * network->shape.hidden_size;
    for (int bucket = 0; bucket < NNUE_OUTPUT_BUCKETS; bucket++)
        for (int i = 0; i < count; i++) {
            const float size = fabsf(network->output_weights[bucket][i]);
            if (size * factor > FLOAT_NETWORK_VALUE_LIMIT) factor = FLOAT_NETWORK_VALUE_LIMIT / size;
        }
    for (int bucket = 0; bucket < NNUE_OUTPUT_BUCKETS; bucket++) {
        for (int i = 0; i < count; i++) network->output_weights[bucket][i] *= factor;
        network->output_biases[bucket] *= factor;
    }
}

void float_network_quantise(const FloatNetwork *network, Network *net) {
    const int width = network->shape.hidden_size;
    quantise(net->features, network->features, nnue_input_count(network->shape) * width, NNUE_QA, INT16_MAX);
    quantise(net->handcrafted, network->handcrafted, nnue_handcrafted_size(net->shape), NNUE_QA, INT16_MAX);
    quantise(net->biases, network->biases, width, NNUE_QA, INT16_MAX);
    for (int bucket = 0; bucket < NNUE_OUTPUT_BUCKETS; bucket++) {
        quantise(net->output_weights[bucket], network->output_weights[bucket], 2 * width, NNUE_QB, OUTPUT_WEIGHT_LIMIT);
        net->output_biases[bucket] = (int32_t)lroundf(network->output_biases[bucket] * OUTPUT_ONE);
    }
}
