// The NNUE (efficiently updatable neural network), and its file.
//
// Each side's inputs (shape.h) sum to its accumulator. The activation is SCReLU. The number of pieces selects one of 8
// output buckets, which weighs both accumulators.
#pragma once

#include <stdalign.h>

#include "base/binary.h"
#include "eval/nnue/shape.h"
#include "eval/wdl_model.h"

// Quantisation: the integers that stand for 1.
enum {
    NNUE_QA = 1024,
    NNUE_QB = 512,
    NNUE_SCALE = 256,
    ACTIVATION_ONE = 4096,
    OUTPUT_ONE = ACTIVATION_ONE * NNUE_QB,
    OUTPUT_WEIGHT_LIMIT = 1023,
};

// The pointers are into `values`, and each is to rows of `hidden_size`.
typedef struct {
    NetworkShape shape;
    WdlModel wdl_model;
    int16_t even_centipawns;
    int16_t *features;                            // A row for each input.
    int16_t *biases;                              // One row.
    int16_t *output_weights[NNUE_OUTPUT_BUCKETS]; // A row for the side to move, then one for the other.
    int16_t *handcrafted;                         // A row of NNUE_HANDCRAFTED_WIDTH for each such input.
    int32_t output_biases[NNUE_OUTPUT_BUCKETS];
    alignas(CACHE_LINE) int16_t values[];
} Network;

extern const BinaryFormat NNUE_FORMAT;

static inline ScoreScale nnue_score_scale(const Network *net) {
    return (ScoreScale){&net->wdl_model, net->even_centipawns};
}

// Free the result of these two with `memory_free`. A new net is all zeros. A NULL path loads the built-in net.
Network *nnue_create(NetworkShape shape, Error *error);
Network *nnue_load(const char *path, Error *error);

bool nnue_save(const Network *net, const char *path, Error *error);

// The same for equal nets, on every system.
uint64_t nnue_fingerprint(const Network *net);

// Checkpoints know the built-in net by this, whichever net that is, so that they outlive an upgrade.
static const uint64_t BUILT_IN_NET_FINGERPRINT = 0x76489eb51c4ef90d;

// The bytes of default.net.
Text nnue_default_bytes(void);
