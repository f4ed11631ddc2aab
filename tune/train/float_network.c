#include "tune/train/float_network.h"

#include <math.h>

#include "base/random.h"
#include "base/vector.h"

enum { ROW_VECTORS = NNUE_HIDDEN_SIZE / F32_LANES, VECTORS_IN_REGISTERS = 8 };
static const float FIRST_FEATURE_SIZE = 0.04F, FIRST_BIAS = 0.15F, FIRST_OUTPUT_SIZE = 0.15F;

// One sample on its way through the net. Index 0 is the perspective of the side to move.
typedef struct {
    VectorF32 neurons[2][ROW_VECTORS];
    uint16_t features[2][MAX_PACKED_PIECES];
    int piece_count, output;
} ForwardPass;

static float uniform(Random *random, float size) { return (float)(2 * random_unit(random) - 1) * size; }

// A small positive bias starts every neuron where it has a slope.
void float_network_randomise(FloatNetwork *network, uint64_t seed) {
    Random random = {seed};
    memset(network, 0, sizeof *network);
    for (int neuron = 0; neuron < NNUE_HIDDEN_SIZE; neuron++) {
        for (int feature = 0; feature < NNUE_INPUTS; feature++)
            network->features[feature][neuron] = uniform(&random, FIRST_FEATURE_SIZE);
        network->biases[neuron] = FIRST_BIAS;
        // The outputs start alike, and opposite for the two sides, as the finished ones nearly are.
        const float weight = uniform(&random, FIRST_OUTPUT_SIZE);
        for (int output = 0; output < NNUE_OUTPUT_BUCKETS; output++) {
            network->output_weights[output][0][neuron] = weight;
            network->output_weights[output][1][neuron] = -weight;
        }
    }
}

static void widen(float out[NNUE_HIDDEN_SIZE], const WeightRow *in, float one) {
    for (int i = 0; i < NNUE_HIDDEN_SIZE; i++) out[i] = (float)in->values[i] / one;
}

static void narrow(WeightRow *out, const float in[NNUE_HIDDEN_SIZE], float one) {
    for (int i = 0; i < NNUE_HIDDEN_SIZE; i++)
        out->values[i] =
            (int16_t)lroundf(fminf(fmaxf(in[i], -FLOAT_NETWORK_VALUE_LIMIT), FLOAT_NETWORK_VALUE_LIMIT) * one);
}

void float_network_from_quantised(FloatNetwork *network, const Network *net) {
    for (int feature = 0; feature < NNUE_INPUTS; feature++)
        widen(network->features[feature], &net->features[feature], NNUE_QA);
    widen(network->biases, &net->biases, NNUE_QA);
    for (int output = 0; output < NNUE_OUTPUT_BUCKETS; output++) {
        for (int side = 0; side < 2; side++)
            widen(network->output_weights[output][side], &net->output_weights[output][side], NNUE_QB);
        network->output_biases[output] = (float)net->output_biases[output] / OUTPUT_ONE;
    }
}

void float_network_quantise(const FloatNetwork *network, Network *net) {
    for (int feature = 0; feature < NNUE_INPUTS; feature++)
        narrow(&net->features[feature], network->features[feature], NNUE_QA);
    narrow(&net->biases, network->biases, NNUE_QA);
    for (int output = 0; output < NNUE_OUTPUT_BUCKETS; output++) {
        for (int side = 0; side < 2; side++)
            narrow(&net->output_weights[output][side], network->output_weights[output][side], NNUE_QB);
        net->output_biases[output] = (int32_t)lroundf(network->output_biases[output] * OUTPUT_ONE);
    }
}

static void find_features(const Sample *sample, ForwardPass *pass) {
    Square squares[MAX_PACKED_PIECES], holders[PIECE_COUNT] = {0};
    int count = 0;
    FOR_EACH_SQUARE (square, sample->pieces.occupied) {
        holders[packed_piece(&sample->pieces, count)] = square;
        squares[count++] = square;
    }
    pass->piece_count = count;
    pass->output = nnue_output_bucket(count);
    for (int view = 0; view < 2; view++) {
        const Color side = (Color)(sample->side ^ view);
        const int orientation = nnue_orientation(side, holders[piece_of(side, KING)]);
        for (int i = 0; i < count; i++)
            pass->features[view][i] =
                (uint16_t)nnue_feature(side, orientation, packed_piece(&sample->pieces, i), squares[i]);
    }
}

static void sum_neurons(const FloatNetwork *network, ForwardPass *pass, int view) {
    for (int first = 0; first < ROW_VECTORS; first += VECTORS_IN_REGISTERS) {
        VectorF32 sums[VECTORS_IN_REGISTERS];
        for (int i = 0; i < VECTORS_IN_REGISTERS; i++) sums[i] = ((const VectorF32 *)network->biases)[first + i];
        for (int piece = 0; piece < pass->piece_count; piece++) {
            const VectorF32 *row = (const VectorF32 *)network->features[pass->features[view][piece]] + first;
            for (int i = 0; i < VECTORS_IN_REGISTERS; i++) sums[i] += row[i];
        }
        for (int i = 0; i < VECTORS_IN_REGISTERS; i++) pass->neurons[view][first + i] = vector_f32_clamp(sums[i], 0, 1);
    }
}

// The output, on which 1 is NNUE_SCALE.
static float forward(const FloatNetwork *network, const Sample *sample, ForwardPass *pass) {
    find_features(sample, pass);
    VectorF32 sums = {0};
    for (int view = 0; view < 2; view++) {
        sum_neurons(network, pass, view);
        const VectorF32 *weights = (const VectorF32 *)network->output_weights[pass->output][view],
                        *neurons = pass->neurons[view];
        for (int i = 0; i < ROW_VECTORS; i++) sums += neurons[i] * neurons[i] * weights[i];
    }
    return vector_f32_sum(sums) + network->output_biases[pass->output];
}

// `slope` is the error's, with respect to the output.
static void backward(const FloatNetwork *network, const ForwardPass *pass, int view, float slope,
                     FloatNetwork *gradient) {
    const VectorF32 *weights = (const VectorF32 *)network->output_weights[pass->output][view];
    VectorF32 *weight_slopes = (VectorF32 *)gradient->output_weights[pass->output][view];
    for (int first = 0; first < ROW_VECTORS; first += VECTORS_IN_REGISTERS) {
        VectorF32 slopes[VECTORS_IN_REGISTERS];
        for (int i = 0; i < VECTORS_IN_REGISTERS; i++) {
            const VectorF32 neurons = pass->neurons[view][first + i];
            weight_slopes[first + i] += slope * neurons * neurons;
            slopes[i] = vector_f32_where(neurons < 1, 2 * slope * neurons * weights[first + i]);
            ((VectorF32 *)gradient->biases)[first + i] += slopes[i];
        }
        for (int piece = 0; piece < pass->piece_count; piece++) {
            VectorF32 *row = (VectorF32 *)gradient->features[pass->features[view][piece]] + first;
            for (int i = 0; i < VECTORS_IN_REGISTERS; i++) row[i] += slopes[i];
        }
    }
}

float float_network_score(const FloatNetwork *network, const Sample *sample) {
    ForwardPass pass;
    return forward(network, sample, &pass) * NNUE_SCALE;
}

double float_network_backpropagate(const FloatNetwork *network, const Sample samples[], size_t count, double lambda,
                                   FloatNetwork *gradient) {
    double error = 0;
    for (const Sample *sample = samples; sample < samples + count; sample++) {
        ForwardPass pass;
        const float predicted = 1 / (1 + expf(-forward(network, sample, &pass)));
        const float for_white = (float)sample_target(sample, lambda, NNUE_SCALE);
        const float miss = predicted - (sample->side == WHITE ? for_white : 1 - for_white);
        error += miss * miss;
        if (!gradient) continue;

        const float slope = 2 * miss * predicted * (1 - predicted);
        gradient->output_biases[pass.output] += slope;
        for (int view = 0; view < 2; view++) backward(network, &pass, view, slope, gradient);
    }
    return error;
}
