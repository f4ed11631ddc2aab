// The NNUE's layout: its tensors, and how each is quantised. Memory, files, growth and training all follow it.
#pragma once

#include "eval/nnue/shape.h"

// Quantisation: the integers that stand for 1.
enum {
    NNUE_QA = 1024,
    NNUE_QB = 512,
    NNUE_SCALE = 256,
    ACTIVATION_ONE = 4096,
    OUTPUT_ONE = ACTIVATION_ONE * NNUE_QB,
    OUTPUT_WEIGHT_LIMIT = 1023,
    THREAT_ONE = 256, // Coarser than the other inputs, so that a weight is one byte and more rows stay in the cache.
    COUNT_ONE = 1024, // In the output.
    COUNT_GAIN = 4,   // A count's weight is multiplied by this, since odd material needs a wider range than the rest.
};

// In the order of the files. New ones go last.
typedef enum {
    TENSOR_FEATURES,       // A row for each piece on each square, in each king bucket.
    TENSOR_BIASES,         // One row.
    TENSOR_OUTPUT_WEIGHTS, // For each output bucket, a row for the side to move and then one for the other.
    TENSOR_OUTPUT_BIASES,  // One for each output bucket.
    TENSOR_HANDCRAFTED,    // A row for each feature.
    TENSOR_COUNTS,         // A row for each size of each counted set.
    TENSOR_THREATS,        // A row for each threat, and then one for each pair of pawns.
    TENSOR_ID_COUNT,
} TensorId;

typedef struct {
    TensorId id;
    const char *input_name; // Of the input set that it weighs, if any.
    InputSet input_set;     // A net without this set has no rows.
    int rows, width;
    int32_t one, limit; // The integer that stands for 1, and the largest that a file may hold.
    size_t value_size;
} Tensor;

Tensor nnue_tensor(NetworkShape shape, TensorId id);

static inline int tensor_size(Tensor tensor) { return tensor.rows * tensor.width; }

// Each tensor starts on a cache line.
static inline size_t tensor_bytes(Tensor tensor, size_t value_size) {
    return ((size_t)tensor_size(tensor) * value_size + CACHE_LINE - 1) / CACHE_LINE * CACHE_LINE;
}
