#include "tune/train/float_network.h"

#include <math.h>

#include "base/random.h"

static const float FIRST_FEATURE_SIZE = 0.04F, FIRST_BIAS = 0.15F, FIRST_OUTPUT_SIZE = 0.15F;

static size_t start_of(NetworkShape shape, TensorId end) {
    size_t bytes = 0;
    for (TensorId id = 0; id < end; id++) bytes += tensor_bytes(nnue_tensor(shape, id), sizeof(float));
    return bytes / sizeof(float);
}

size_t float_network_size(NetworkShape shape) { return start_of(shape, TENSOR_ID_COUNT); }

FloatNetwork float_network_over(NetworkShape shape, float values[]) {
    FloatNetwork network = {.shape = shape};
    for (TensorId id = 0; id < TENSOR_ID_COUNT; id++) network.tensors[id] = values + start_of(shape, id);
    return network;
}

static float uniform(Random *random, float size) { return (float)(2 * random_unit(random) - 1) * size; }

// All king buckets start alike. A small positive bias starts the neuron where it has a slope.
static void randomise_inputs(const FloatNetwork *network, int neuron, Random *random) {
    for (int input = 0; input < NNUE_BUCKET_INPUTS; input++) {
        const float weight = uniform(random, FIRST_FEATURE_SIZE);
        for (int bucket = 0; bucket < network->shape.king_buckets; bucket++)
            network->tensors[TENSOR_FEATURES]
                            [(bucket * NNUE_BUCKET_INPUTS + input) * network->shape.hidden_size + neuron] = weight;
    }
    network->tensors[TENSOR_BIASES][neuron] = FIRST_BIAS;
}

static void clear(const FloatNetwork *network) {
    memset(network->tensors[0], 0, float_network_size(network->shape) * sizeof(float));
}

void float_network_randomise(const FloatNetwork *network, uint64_t seed) {
    const int width = network->shape.hidden_size;
    Random random = {seed};
    clear(network);
    for (int neuron = 0; neuron < width; neuron++) {
        randomise_inputs(network, neuron, &random);
        // The outputs start alike, and opposite for the two sides, as the finished ones nearly are.
        const float weight = uniform(&random, FIRST_OUTPUT_SIZE);
        for (int row = 0; row < 2 * NNUE_OUTPUT_BUCKETS; row++)
            network->tensors[TENSOR_OUTPUT_WEIGHTS][row * width + neuron] = row % 2 ? -weight : weight;
    }
}

// The net's row that a row of the network starts from. Only king buckets differ in number, if both have the tensor.
static int parent_row(const Tensor *tensor, const Tensor *parent, int row) {
    const int split = tensor->rows / parent->rows;
    return row / NNUE_BUCKET_INPUTS / split * NNUE_BUCKET_INPUTS + row % NNUE_BUCKET_INPUTS;
}

// The new neuron copies the old one's inputs, and takes a random part of each of its output weights. The sum is as it
// was, and the unequal parts give the two different gradients.
static void split_neuron(const FloatNetwork *network, int old, int added, Random *random) {
    const int width = network->shape.hidden_size;
    static const TensorId FIRST_LAYER[] = {TENSOR_FEATURES, TENSOR_BIASES, TENSOR_THREATS};
    for (const TensorId *id = FIRST_LAYER; id < FIRST_LAYER + COUNT_OF(FIRST_LAYER); id++)
        for (int row = nnue_tensor(network->shape, *id).rows - 1; row >= 0; row--)
            network->tensors[*id][row * width + added] = network->tensors[*id][row * width + old];
    float *outputs = network->tensors[TENSOR_OUTPUT_WEIGHTS];
    for (int row = 0; row < 2 * NNUE_OUTPUT_BUCKETS; row++) {
        const float part = roundf(outputs[row * width + old] * (float)random_unit(random) * NNUE_QB) / NNUE_QB;
        outputs[row * width + added] = part;
        outputs[row * width + old] -= part;
    }
}

void float_network_from_quantised(const FloatNetwork *network, const Network *net, uint64_t seed) {
    clear(network);
    for (TensorId id = 0; id < TENSOR_ID_COUNT; id++) {
        const Tensor tensor = nnue_tensor(network->shape, id), parent = nnue_tensor(net->shape, id);
        for (int row = 0; parent.rows && row < tensor.rows; row++)
            for (int column = 0; column < parent.width; column++)
                network->tensors[id][row * tensor.width + column] =
                    (float)nnue_value(net, parent, parent_row(&tensor, &parent, row) * parent.width + column) /
                    (float)parent.one;
    }
    Random random = {seed};
    // A neuron with hand-crafted inputs cannot be copied, since only the first block has them.
    const int first = NNUE_HANDCRAFTED_WIDTH, copied = net->shape.hidden_size - first;
    for (int neuron = net->shape.hidden_size; neuron < network->shape.hidden_size; neuron++)
        if (copied > 0)
            split_neuron(network, first + neuron % copied, neuron, &random);
        else
            randomise_inputs(network, neuron, &random);
}

void float_network_scale(const FloatNetwork *network, float factor) {
    static const TensorId LAST_LAYER[] = {TENSOR_OUTPUT_WEIGHTS, TENSOR_OUTPUT_BIASES, TENSOR_COUNTS};
    const int output_weights = tensor_size(nnue_tensor(network->shape, TENSOR_OUTPUT_WEIGHTS));
    for (int i = 0; i < output_weights; i++) {
        const float size = fabsf(network->tensors[TENSOR_OUTPUT_WEIGHTS][i]);
        if (size * factor > FLOAT_NETWORK_VALUE_LIMIT) factor = FLOAT_NETWORK_VALUE_LIMIT / size;
    }
    for (const TensorId *id = LAST_LAYER; id < LAST_LAYER + COUNT_OF(LAST_LAYER); id++)
        for (int i = tensor_size(nnue_tensor(network->shape, *id)) - 1; i >= 0; i--) network->tensors[*id][i] *= factor;
}

void float_network_quantise(const FloatNetwork *network, Network *net) {
    for (TensorId id = 0; id < TENSOR_ID_COUNT; id++) {
        const Tensor tensor = nnue_tensor(network->shape, id);
        for (int i = 0; i < tensor_size(tensor); i++) {
            const int64_t value = llroundf(network->tensors[id][i] * (float)tensor.one);
            nnue_set_value(net, tensor, i, (int32_t)clamp_int64(value, -tensor.limit, tensor.limit));
        }
    }
}
