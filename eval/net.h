// The neural net. Each side's view of the pieces (768 features, mirrored by its king's file) sums to 256 neurons; both
// sides' neurons are clipped, squared and weighed by one of 8 outputs, chosen by the number of pieces.
#pragma once

#include <stdalign.h>

#include "base/binary.h"
#include "eval/win_model.h"

enum { NET_FEATURES = PIECE_COUNT * SQUARE_COUNT, NET_NEURONS = 256, NET_OUTPUTS = 8 };

// The integers that stand for 1. With output weights within their limit, the output's sum cannot overflow.
enum {
    NEURON_ONE = 1024,
    ACTIVATION_ONE = 4096,
    OUTPUT_WEIGHT_ONE = 512,
    OUTPUT_WEIGHT_LIMIT = 1023,
    OUTPUT_ONE = ACTIVATION_ONE * OUTPUT_WEIGHT_ONE,
    SCORE_OF_ONE = 256,
};

typedef struct {
    alignas(CACHE_LINE) int16_t values[NET_NEURONS];
} Neurons;

typedef struct {
    Neurons features[NET_FEATURES + 1]; // The last is all zero, and stands for no piece.
    Neurons biases;
    Neurons output_weights[NET_OUTPUTS][2]; // For the mover's neurons, then the opponent's.
    int32_t output_biases[NET_OUTPUTS];
    WinModel win_model;
} Net;

extern const BinaryFormat NET_FORMAT;

// What to XOR into a square to see it as a side does: from its own back rank, with its king on the e to h files.
static inline int net_orientation(Color side, Square king) {
    return relative_square(side, file_of(king) < FILE_E ? 7 : 0);
}

// In a side's view its own pieces are the white ones.
static inline int net_feature(Color side, int orientation, Piece piece, Square square) {
    return (piece ^ (int)side) * SQUARE_COUNT + (square ^ orientation);
}

static inline int net_output_index(int piece_count) { return clamp_int((piece_count - 2) / 4, 0, NET_OUTPUTS - 1); }

// The built-in net if the path is NULL. Free the result with `memory_free`.
Net *net_load(const char *path, Error *error);
bool net_save(const Net *net, const char *path, Error *error);

// The same for equal nets, on every system.
uint64_t net_fingerprint(const Net *net);

// The bytes of default.net.
Text net_default_bytes(void);
