#include "eval/nnue/network.h"

#include "base/memory.h"

bool nnue_check_shape(NetworkShape shape, Error *error) {
    if (shape.hidden_size < NNUE_BLOCK || shape.hidden_size > NNUE_MAX_HIDDEN_SIZE || shape.hidden_size % NNUE_BLOCK)
        return FAIL(error, "the width must be a multiple of %d up to %d, not %d", NNUE_BLOCK, NNUE_MAX_HIDDEN_SIZE,
                    shape.hidden_size);
    return (shape.king_buckets > 0 && NNUE_MAX_KING_BUCKETS % shape.king_buckets == 0) ||
           FAIL(error, "there must be 1, 2, 4 or 8 king buckets, not %d", shape.king_buckets);
}

Network *nnue_create(NetworkShape shape, Error *error) {
    size_t starts[TENSOR_ID_COUNT + 1] = {0};
    for (TensorId id = 0; id < TENSOR_ID_COUNT; id++) {
        const Tensor tensor = nnue_tensor(shape, id);
        starts[id + 1] = starts[id] + tensor_bytes(tensor, tensor.value_size);
    }
    Network *net = memory_allocate_zeroed(sizeof *net + starts[TENSOR_ID_COUNT]);
    if (!net) return FAIL_WITH(NULL, error, "out of memory");
    net->shape = shape;
    net->even_centipawns = DEFAULT_EVEN_CENTIPAWNS;
    for (TensorId id = 0; id < TENSOR_ID_COUNT; id++) net->tensors[id] = net->bytes + starts[id];
    return net;
}

int32_t nnue_value(const Network *net, Tensor tensor, int index) {
    const void *values = net->tensors[tensor.id];
    switch (tensor.value_size) {
    case sizeof(int8_t): return ((const int8_t *)values)[index];
    case sizeof(int16_t): return ((const int16_t *)values)[index];
    default: return ((const int32_t *)values)[index];
    }
}

void nnue_set_value(Network *net, Tensor tensor, int index, int32_t value) {
    void *values = net->tensors[tensor.id];
    switch (tensor.value_size) {
    case sizeof(int8_t): ((int8_t *)values)[index] = (int8_t)value; break;
    case sizeof(int16_t): ((int16_t *)values)[index] = (int16_t)value; break;
    default: ((int32_t *)values)[index] = value;
    }
}
