// The floating-point network's forward and backward passes.
#include <math.h>

#include "base/vector.h"
#include "eval/phase.h"
#include "tune/train/float_network.h"

enum { VECTORS_IN_REGISTERS = 8 };
_Static_assert(NNUE_BLOCK % (VECTORS_IN_REGISTERS * F32_LANES) == 0, "a row must be whole groups of vectors");

// Where the rows of the inputs that are on start, in each perspective.
typedef struct {
    int count;
    int starts[2][MOST_THREATS + MOST_PAWN_PAIRS];
} ActiveRows;

// One sample on its way through the net. Index 0 is the perspective of the side to move.
typedef struct {
    VectorF32 clipped[2][NNUE_MAX_HIDDEN_SIZE / F32_LANES]; // The accumulators.
    ActiveRows pieces, handcrafted, threats;
    int output_bucket;
    int counted_sets, counts[2][COUNTED_SETS]; // Where their weights start.
    float phase_gains[COUNT_PHASES];
} ForwardPass;

static int row_vectors(const FloatNetwork *network) { return network->shape.hidden_size / F32_LANES; }

static void find_threats(const Board *board, const AttackMaps *maps, int width, ActiveRows *rows) {
    static const ThreatBoard NONE;
    ThreatBoard threats;
    ThreatList list;
    threat_board_fill(&threats, maps, board);
    threat_list_fill(&list, &threats, &NONE);
    rows->count = list.count;
    for (int view = 0; view < 2; view++)
        for (int i = 0; i < list.count; i++) rows->starts[view][i] = list.inputs[i][board->side ^ view] * width;
}

static void find_features(NetworkShape shape, const Sample *sample, ForwardPass *pass) {
    const Board board = sample_board(sample);
    uint8_t bits[FEATURE_LIST_SIZE];
    pass->pieces.count = bits_count(board_occupied(&board));
    AttackMaps maps;
    attack_maps_fill(&maps, &board);
    pass->handcrafted.count = shape.input_sets & INPUTS_HANDCRAFTED
                                  ? handcrafted_list(bits, handcrafted_features(&maps), (HandcraftedFeatures){0})
                                  : 0;
    CountedSets counted;
    counted_sets_fill(&counted, &maps, &board);
    pass->counted_sets = shape.input_sets & INPUTS_COUNTS ? COUNTED_SETS : 0;
    pass->phase_gains[0] = (float)COUNT_GAIN * (float)sample->phase / FULL_PHASE;
    pass->phase_gains[1] = COUNT_GAIN - pass->phase_gains[0];
    pass->output_bucket = nnue_output_bucket(pass->pieces.count);
    for (int view = 0; view < 2; view++) {
        const Color side = (Color)(sample->side ^ view);
        const Perspective perspective = nnue_perspective(shape, side, board_king(&board, side));
        int *start = pass->pieces.starts[view];
        FOR_EACH_SQUARE (square, board_occupied(&board))
            *start++ = nnue_feature(perspective, board.squares[square], square) * shape.hidden_size;
        for (int i = 0; i < pass->handcrafted.count; i++)
            pass->handcrafted.starts[view][i] = handcrafted_input(side, bits[i]) * NNUE_HANDCRAFTED_WIDTH;
        for (int set = 0; set < pass->counted_sets; set++)
            pass->counts[view][set] = (int)count_input(&counted, set, side);
    }
    pass->threats.count = 0;
    if (shape.input_sets & INPUTS_THREATS) find_threats(&board, &maps, shape.hidden_size, &pass->threats);
}

// In these two, `weights` is already offset to the group of vectors at hand.

ALWAYS_INLINE void add_rows(VectorF32 sums[VECTORS_IN_REGISTERS], const float *weights, const int starts[], int count) {
    for (int row = 0; row < count; row++)
        for (int i = 0; i < VECTORS_IN_REGISTERS; i++) sums[i] += ((const VectorF32 *)(weights + starts[row]))[i];
}

ALWAYS_INLINE void add_to_rows(float *weights, const int starts[], int count,
                               const VectorF32 slopes[VECTORS_IN_REGISTERS]) {
    for (int row = 0; row < count; row++) {
        VectorF32 *vectors = (VectorF32 *)(weights + starts[row]);
        for (int i = 0; i < VECTORS_IN_REGISTERS; i++) vectors[i] += slopes[i];
    }
}

static void accumulate(const FloatNetwork *network, ForwardPass *pass, int view) {
    for (int first = 0; first < row_vectors(network); first += VECTORS_IN_REGISTERS) {
        const int neuron = first * F32_LANES;
        VectorF32 sums[VECTORS_IN_REGISTERS];
        for (int i = 0; i < VECTORS_IN_REGISTERS; i++)
            sums[i] = ((const VectorF32 *)network->tensors[TENSOR_BIASES])[first + i];
        add_rows(sums, network->tensors[TENSOR_FEATURES] + neuron, pass->pieces.starts[view], pass->pieces.count);
        if (neuron < NNUE_HANDCRAFTED_WIDTH)
            add_rows(sums, network->tensors[TENSOR_HANDCRAFTED] + neuron, pass->handcrafted.starts[view],
                     pass->handcrafted.count);
        add_rows(sums, network->tensors[TENSOR_THREATS] + neuron, pass->threats.starts[view], pass->threats.count);
        for (int i = 0; i < VECTORS_IN_REGISTERS; i++) pass->clipped[view][first + i] = vector_f32_clamp(sums[i], 0, 1);
    }
}

static VectorF32 *output_row(const FloatNetwork *network, const ForwardPass *pass, int view) {
    return (VectorF32 *)network->tensors[TENSOR_OUTPUT_WEIGHTS] +
           (2 * pass->output_bucket + view) * row_vectors(network);
}

static float weigh_counts(const FloatNetwork *network, const ForwardPass *pass) {
    const float *weights = network->tensors[TENSOR_COUNTS];
    float leads[COUNT_PHASES] = {0};
    for (int set = 0; set < pass->counted_sets; set++)
        for (int phase = 0; phase < COUNT_PHASES; phase++)
            leads[phase] += weights[pass->counts[0][set] + phase] - weights[pass->counts[1][set] + phase];
    return leads[0] * pass->phase_gains[0] + leads[1] * pass->phase_gains[1];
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
    return vector_f32_sum(sums) + weigh_counts(network, pass) +
           network->tensors[TENSOR_OUTPUT_BIASES][pass->output_bucket];
}

// `slope` is the error's, with respect to the output.
static void backward(const FloatNetwork *network, const ForwardPass *pass, int view, float slope,
                     const FloatNetwork *gradient) {
    const VectorF32 *weights = output_row(network, pass, view);
    VectorF32 *weight_slopes = output_row(gradient, pass, view),
              *bias_slopes = (VectorF32 *)gradient->tensors[TENSOR_BIASES];
    for (int first = 0; first < row_vectors(network); first += VECTORS_IN_REGISTERS) {
        const int neuron = first * F32_LANES;
        VectorF32 slopes[VECTORS_IN_REGISTERS];
        for (int i = 0; i < VECTORS_IN_REGISTERS; i++) {
            const VectorF32 clipped = pass->clipped[view][first + i];
            weight_slopes[first + i] += slope * clipped * clipped;
            slopes[i] = vector_f32_where(clipped < 1, 2 * slope * clipped * weights[first + i]);
            bias_slopes[first + i] += slopes[i];
        }
        add_to_rows(gradient->tensors[TENSOR_FEATURES] + neuron, pass->pieces.starts[view], pass->pieces.count, slopes);
        if (neuron < NNUE_HANDCRAFTED_WIDTH)
            add_to_rows(gradient->tensors[TENSOR_HANDCRAFTED] + neuron, pass->handcrafted.starts[view],
                        pass->handcrafted.count, slopes);
        add_to_rows(gradient->tensors[TENSOR_THREATS] + neuron, pass->threats.starts[view], pass->threats.count,
                    slopes);
    }
    for (int set = 0; set < pass->counted_sets; set++)
        for (int phase = 0; phase < COUNT_PHASES; phase++)
            gradient->tensors[TENSOR_COUNTS][pass->counts[view][set] + phase] +=
                (view ? -slope : slope) * pass->phase_gains[phase];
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
        gradient->tensors[TENSOR_OUTPUT_BIASES][pass.output_bucket] += slope;
        for (int view = 0; view < 2; view++) backward(network, &pass, view, slope, gradient);
    }
    return error;
}
