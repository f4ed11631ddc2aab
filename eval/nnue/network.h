// The NNUE (efficiently updatable neural network), 768 -> 256 x 2 -> 8.
//
// Each side has 768 inputs, one for each piece and square, which sum to its accumulator. The activation is SCReLU. The
// number of pieces selects one of 8 output buckets. `nnue_feature` defines the inputs, for play and for training.
#pragma once

#include <stdalign.h>

#include "base/binary.h"
#include "eval/wdl_model.h"

enum { NNUE_INPUTS = PIECE_COUNT * SQUARE_COUNT, NNUE_HIDDEN_SIZE = 256, NNUE_OUTPUT_BUCKETS = 8 };

// Quantisation: the integers that stand for 1. With output weights within their limit, the output's sum cannot
// overflow.
enum {
    NNUE_QA = 1024,
    ACTIVATION_ONE = 4096,
    NNUE_QB = 512,
    OUTPUT_WEIGHT_LIMIT = 1023,
    OUTPUT_ONE = ACTIVATION_ONE * NNUE_QB,
    NNUE_SCALE = 256,
};

typedef struct {
    alignas(CACHE_LINE) int16_t values[NNUE_HIDDEN_SIZE];
} WeightRow;

typedef struct {
    WeightRow features[NNUE_INPUTS + 1]; // The last is all zero, and stands for no piece.
    WeightRow biases;
    WeightRow output_weights[NNUE_OUTPUT_BUCKETS][2]; // For the side to move, then the other.
    int32_t output_biases[NNUE_OUTPUT_BUCKETS];
    WdlModel wdl_model;
} Network;

extern const BinaryFormat NNUE_FORMAT;

// What to XOR into a square to see it as a side does: from its own back rank, with its king on the e to h files.
static inline int nnue_orientation(Color side, Square king) {
    return relative_square(side, file_of(king) < FILE_E ? 7 : 0);
}

// In a side's view its own pieces are the white ones.
static inline int nnue_feature(Color side, int orientation, Piece piece, Square square) {
    return (piece ^ (int)side) * SQUARE_COUNT + (square ^ orientation);
}

static inline int nnue_output_bucket(int piece_count) {
    return clamp_int((piece_count - 2) / 4, 0, NNUE_OUTPUT_BUCKETS - 1);
}

// The built-in net if the path is NULL. Free the result with `memory_free`.
Network *nnue_load(const char *path, Error *error);
bool nnue_save(const Network *net, const char *path, Error *error);

// The same for equal nets, on every system.
uint64_t nnue_fingerprint(const Network *net);

// The bytes of default.net.
Text nnue_default_bytes(void);
