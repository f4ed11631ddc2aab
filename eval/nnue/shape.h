// The NNUE's shape and inputs, which play and training share.
//
// Each side sees the board from its own back rank, mirrored so that its king is on the e to h files. It has 768 inputs,
// one for each piece and square, in each of its king buckets. Its king's square selects the bucket.
// A net may also have the other input sets.
#pragma once

#include "base/error.h"
#include "base/numbers.h"
#include "eval/nnue/counts.h"
#include "eval/nnue/handcrafted.h"
#include "eval/nnue/threat_inputs.h"

enum {
    NNUE_BUCKET_INPUTS = PIECE_COUNT * SQUARE_COUNT,
    NNUE_OUTPUT_BUCKETS = 8,
    NNUE_MAX_KING_BUCKETS = 8,
    NNUE_BLOCK = 128, // The kernels take this many values at a time.
    NNUE_MAX_HIDDEN_SIZE = 1024,
    // The hand-crafted inputs feed only this many neurons, the first. To feed more gains less than it costs in speed.
    NNUE_HANDCRAFTED_WIDTH = NNUE_BLOCK,
};

// Nets' files name the sets that they have, so a set never changes its meaning. A new one needs a row in tensors.c.
typedef enum { INPUTS_PIECES = 1, INPUTS_HANDCRAFTED = 2, INPUTS_COUNTS = 4, INPUTS_THREATS = 8 } InputSet;

typedef struct {
    int hidden_size;     // Of one side's accumulator: a multiple of NNUE_BLOCK.
    int king_buckets;    // 1, 2, 4 or 8.
    unsigned input_sets; // Each InputSet that it has. All nets have INPUTS_PIECES.
} NetworkShape;

bool nnue_check_shape(NetworkShape shape, Error *error);

static inline int nnue_input_count(NetworkShape shape) { return shape.king_buckets * NNUE_BUCKET_INPUTS; }

// How one side sees the board.
typedef struct {
    Color side;
    int orientation; // To XOR into a square.
    int king_bucket;
} Perspective;

// Fewer buckets are unions of neighbours among these eight, so that a net can grow by copying each bucket.
static inline int nnue_king_bucket(NetworkShape shape, Square oriented_king) {
    static const uint8_t BY_RANK_AND_FILE[8][4] = {{0, 1, 2, 3}, {4, 4, 5, 5}, {6, 6, 6, 6}, {6, 6, 6, 6},
                                                   {7, 7, 7, 7}, {7, 7, 7, 7}, {7, 7, 7, 7}, {7, 7, 7, 7}};
    if (shape.king_buckets == 1) return 0; // Spares play the wait for the table.
    return BY_RANK_AND_FILE[rank_of(oriented_king)][file_of(oriented_king) & 3] * shape.king_buckets /
           NNUE_MAX_KING_BUCKETS;
}

static inline int nnue_orientation(Color side, Square king) {
    return relative_square(side, file_of(king) < FILE_E ? 7 : 0);
}

static inline Perspective nnue_perspective(NetworkShape shape, Color side, Square king) {
    const int orientation = nnue_orientation(side, king);
    return (Perspective){side, orientation, nnue_king_bucket(shape, king ^ orientation)};
}

// In a side's perspective its own pieces are the white ones.
static inline int nnue_feature(Perspective perspective, Piece piece, Square square) {
    return perspective.king_bucket * NNUE_BUCKET_INPUTS + (piece ^ (int)perspective.side) * SQUARE_COUNT +
           (square ^ perspective.orientation);
}

static inline int nnue_output_bucket(int piece_count) {
    return clamp_int((piece_count - 2) / 4, 0, NNUE_OUTPUT_BUCKETS - 1);
}
