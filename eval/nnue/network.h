// The NNUE (efficiently updatable neural network).
//
// Each side's inputs (shape.h) sum to its accumulator. The activation is SCReLU. The number of pieces selects one of 8
// output buckets, which weighs both accumulators. The counts skip the accumulators, and add to the output.
#pragma once

#include <stdalign.h>

#include "eval/nnue/tensors.h"
#include "eval/wdl_model.h"

typedef struct {
    NetworkShape shape;
    WdlModel wdl_model;
    int16_t even_centipawns;
    void *tensors[TENSOR_ID_COUNT]; // Into `bytes`.
    alignas(CACHE_LINE) unsigned char bytes[];
} Network;

static inline ScoreScale nnue_score_scale(const Network *net) {
    return (ScoreScale){&net->wdl_model, net->even_centipawns};
}

// It is all zeros. Free it with `memory_free`.
Network *nnue_create(NetworkShape shape, Error *error);

// For a tensor of 16-bit values.
static inline const int16_t *nnue_weights(const Network *net, TensorId id) { return net->tensors[id]; }

// A tensor's value, counted along its rows.
int32_t nnue_value(const Network *net, Tensor tensor, int index);
void nnue_set_value(Network *net, Tensor tensor, int index, int32_t value);
