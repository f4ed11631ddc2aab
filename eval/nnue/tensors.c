#include "eval/nnue/tensors.h"

Tensor nnue_tensor(NetworkShape shape, TensorId id) {
    enum { I8 = sizeof(int8_t), I16 = sizeof(int16_t), I32 = sizeof(int32_t) };
    const int hidden = shape.hidden_size;
    const Tensor tensors[TENSOR_ID_COUNT] = {
        {TENSOR_FEATURES, "pieces", INPUTS_PIECES, nnue_input_count(shape), hidden, NNUE_QA, INT16_MAX, I16},
        {TENSOR_BIASES, NULL, INPUTS_PIECES, 1, hidden, NNUE_QA, INT16_MAX, I16},
        {TENSOR_OUTPUT_WEIGHTS, NULL, INPUTS_PIECES, 2 * NNUE_OUTPUT_BUCKETS, hidden, NNUE_QB, OUTPUT_WEIGHT_LIMIT,
         I16},
        {TENSOR_OUTPUT_BIASES, NULL, INPUTS_PIECES, NNUE_OUTPUT_BUCKETS, 1, OUTPUT_ONE, INT32_MAX, I32},
        {TENSOR_HANDCRAFTED, "handcrafted", INPUTS_HANDCRAFTED, HANDCRAFTED_FEATURES, NNUE_HANDCRAFTED_WIDTH, NNUE_QA,
         INT16_MAX, I16},
        {TENSOR_COUNTS, "counts", INPUTS_COUNTS, COUNT_ROWS * COUNT_SIZES, COUNT_PHASES, COUNT_ONE * COUNT_GAIN,
         INT16_MAX, I16},
        {TENSOR_THREATS, "threats", INPUTS_THREATS, THREAT_INPUTS + PAWN_PAIR_INPUTS, hidden, THREAT_ONE, INT8_MAX, I8},
    };
    Tensor tensor = tensors[id];
    if (!(shape.input_sets & tensor.input_set)) tensor.rows = 0;
    return tensor;
}
