// The floating-point network's forward and backward passes.
#include <math.h>

#include "base/vector.h"
#include "tune/train/float_network.h"

enum { VECTORS_IN_REGISTERS = 8 };
_Static_assert(NNUE_BLOCK % (VECTORS_IN_REGISTERS * F32_LANES) == 0, "a row must be whole groups of vectors");

// One sample on its way through the net. Index 0 is the perspective of the side to move.
typedef struct {
    VectorF32 clipped[2][NNUE_MAX_HIDDEN_SIZE / F32_LANES]; // The accumulators.
    int rows[2][MAX_PACKED_PIECES];                         // Where each feature's row starts.
    int piece_count, output_bucket;
} ForwardPass;

static int row_vectors(const FloatNetwork *network) { return network->shape.hidden_size / F32_LANES; }

static void find_features(NetworkShape shape, const Sample *sample, ForwardPass *pass) {
    Square squares[MAX_PACKED_PIECES], holders[PIECE_COUNT] = {0};
    int count = 0;
    FOR_EACH_SQUARE (square, sample->pieces.occupied) {
        holders[packed_piece(&sample->pieces, count)] = square;
        squares[count++] = square;
    }
    pass->piece_count = count;
    pass->output_bucket = nnue_output_bucket(count);
    for (int view = 0; view < 2; view++) {
        const Color side = (Color)(sample->side ^ view);
        const Perspective perspective = nnue_perspective(shape, side, holders[piece_of(side, KING)]);
        for (int i = 0; i < count; i++)
            pass->rows[view][i] =
                nnue_feature(perspective, packed_piece(&sample->pieces, i), squares[i]) * shape.hidden_size;
    }
}

static void accumulate(const FloatNetwork *network, ForwardPass *pass, int view) {
    for (int first = 0; first < row_vectors(network); first += VECTORS_IN_REGISTERS) {
        VectorF32 sums[VECTORS_IN_REGISTERS];
        for (int i = 0; i < VECTORS_IN_REGISTERS; i++) sums[i] = ((const VectorF32 *)network->biases)[first + i];
        for (int piece = 0; piece < pass->piece_count; piece++) {
            const VectorF32 *row = (const VectorF32 *)(network->features + pass->rows[view][piece]) + first;
            for (int i = 0; i < VECTORS_IN_REGISTERS; i++) sums[i] += row[i];
        }
        for (int i = 0; i < VECTORS_IN_REGISTERS; i++) pass->clipped[view][first + i] = vector_f32_clamp(sums[i], 0, 1);
    }
}

static VectorF32 *output_row(const FloatNetwork *network, const ForwardPass *pass, int view) {
    return (VectorF32 *)network->output_weights[pass->output_bucket] + view * row_vectors(network);
}

// The output, on which 1 is NNUE_SCALE.
static float forward(const FloatNetwork *network, const Sample *sample, ForwardPass *pass) {
    find_features(network->shape, sample, pass);
    VectorF32 sums = {0};
    for (int view = 0; view < 2; view++) {
        accumulate(network, pass, view);
        const VectorF32 *weights = output_row(network, pass, view), *clipped = pass->clipped[view];
        for (int i = 0; i < row_vectors(network); i++) sums += clipped[i] * clipped[i] * weights[i];
    }
    return vector_f32_sum(sums) + network->output_biases[pass->output_bucket];
}

// `slope` is the error's, with respect to the output.
static void backward(const FloatNetwork *network, const ForwardPass *pass, int view, float slope,
                     const FloatNetwork *gradient) {
    const VectorF32 *weights = output_row(network, pass, view);
    VectorF32 *weight_slopes = output_row(gradient, pass, view), *bias_slopes = (VectorF32 *)gradient->biases;
    float *feature_slopes = gradient->features;
    const int vectors = row_vectors(network), piece_count = pass->piece_count;
    for (int first = 0; first < vectors; first += VECTORS_IN_REGISTERS) {
        VectorF32 slopes[VECTORS_IN_REGISTERS];
        for (int i = 0; i < VECTORS_IN_REGISTERS; i++) {
            const VectorF32 clipped = pass->clipped[view][first + i];
            weight_slopes[first + i] += slope * clipped * clipped;
            slopes[i] = vector_f32_where(clipped < 1, 2 * slope * clipped * weights[first + i]);
            bias_slopes[first + i] += slopes[i];
        }
        for (int piece = 0; piece < piece_count; piece++) {
            VectorF32 *row = (VectorF32 *)(feature_slopes + pass->rows[view][piece]) + first;
            for (int i = 0; i < VECTORS_IN_REGISTERS; i++) row[i] += slopes[i];
        }
    }
}

float float_network_score(const FloatNetwork *network, const Sample *sample) {
    ForwardPass pass;
    return forward(network, sample, &pass) * NNUE_SCALE;
}

double float_network_backpropagate(const FloatNetwork *network, const Sample samples[], size_t count, double lambda,
                                   const FloatNetwork *gradient) {
    double error = 0;
    for (const Sample *sample = samples; sample < samples + count; sample++) {
        ForwardPass pass;
        const float predicted = 1 / (1 + expf(-forward(network, sample, &pass)));
        const float for_white = (float)sample_target(sample, lambda, NNUE_SCALE);
        const float miss = predicted - (sample->side == WHITE ? for_white : 1 - for_white);
        error += miss * miss;
        if (!gradient) continue;

        const float slope = 2 * miss * predicted * (1 - predicted);
        gradient->output_biases[pass.output_bucket] += slope;
        for (int view = 0; view < 2; view++) backward(network, &pass, view, slope, gradient);
    }
    return error;
}
