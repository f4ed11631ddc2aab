// The NNUE's arithmetic, on rows of `width` values that are aligned to a cache line. An accumulator's sums wrap round,
// so that even an absurd board gives one answer everywhere.
#pragma once

#include "base/vector.h"
#include "eval/nnue/network.h"
#include "eval/phase.h"

enum { BLOCK_VECTORS = NNUE_BLOCK / I16_LANES };

// What the pieces and the biases add to the first layer, for one side. A net uses the first `hidden_size`.
typedef struct {
    // The padding keeps a stack of them from crowding into a few sets of the processor's cache.
    alignas(CACHE_LINE) int16_t sums[NNUE_MAX_HIDDEN_SIZE + 2 * NNUE_BLOCK + CACHE_LINE];
} Accumulator;

static inline const VectorU16 *vectors_of(const int16_t *row) { return (const VectorU16 *)row; }

// out = in + added - left - captured
static inline void accumulator_update(int16_t *restrict out, const int16_t *in, const int16_t *added,
                                      const int16_t *left, const int16_t *captured, int width) {
    for (ptrdiff_t block = 0; block < width; block += NNUE_BLOCK)
        for (int i = 0; i < BLOCK_VECTORS; i++)
            ((VectorU16 *)(out + block))[i] = vectors_of(in + block)[i] + vectors_of(added + block)[i] -
                                              vectors_of(left + block)[i] - vectors_of(captured + block)[i];
}

typedef struct {
    int count;
    const int16_t *rows[SQUARE_COUNT];
} RowList;

// A block stays in registers while all rows are applied to it.
static inline void accumulator_apply(int16_t *restrict sums, const RowList *added, const RowList *removed, int width) {
    for (ptrdiff_t block = 0; block < width; block += NNUE_BLOCK) {
        VectorU16 held[BLOCK_VECTORS];
        for (int i = 0; i < BLOCK_VECTORS; i++) held[i] = vectors_of(sums + block)[i];
        for (int row = 0; row < added->count; row++)
            for (int i = 0; i < BLOCK_VECTORS; i++) held[i] += vectors_of(added->rows[row] + block)[i];
        for (int row = 0; row < removed->count; row++)
            for (int i = 0; i < BLOCK_VECTORS; i++) held[i] -= vectors_of(removed->rows[row] + block)[i];
        for (int i = 0; i < BLOCK_VECTORS; i++) ((VectorU16 *)(sums + block))[i] = held[i];
    }
}

// What some hand-crafted features add to each side's accumulator.
typedef struct {
    alignas(CACHE_LINE) int16_t sums[COLOR_COUNT][NNUE_HANDCRAFTED_WIDTH];
    HandcraftedFeatures features;
} HandcraftedSums;

static inline const VectorU16 *handcrafted_row(const Network *net, Color side, int bit) {
    return vectors_of(nnue_weights(net, TENSOR_HANDCRAFTED) + handcrafted_input(side, bit) * NNUE_HANDCRAFTED_WIDTH);
}

// Applies the difference from any other sums. Both sides share the loops, whose ends are hard to predict.
static inline void handcrafted_update(const Network *net, HandcraftedSums *out, const HandcraftedSums *base,
                                      HandcraftedFeatures features) {
    uint8_t added[FEATURE_LIST_SIZE], removed[FEATURE_LIST_SIZE];
    const int added_count = handcrafted_list(added, features, base->features);
    const int removed_count = handcrafted_list(removed, base->features, features);
    VectorU16 held[COLOR_COUNT][BLOCK_VECTORS];
    for (Color side = WHITE; side <= BLACK; side++)
        for (int i = 0; i < BLOCK_VECTORS; i++) held[side][i] = vectors_of(base->sums[side])[i];
    for (int row = 0; row < added_count; row++)
        for (Color side = WHITE; side <= BLACK; side++)
            for (int i = 0; i < BLOCK_VECTORS; i++) held[side][i] += handcrafted_row(net, side, added[row])[i];
    for (int row = 0; row < removed_count; row++)
        for (Color side = WHITE; side <= BLACK; side++)
            for (int i = 0; i < BLOCK_VECTORS; i++) held[side][i] -= handcrafted_row(net, side, removed[row])[i];
    for (Color side = WHITE; side <= BLACK; side++)
        for (int i = 0; i < BLOCK_VECTORS; i++) ((VectorU16 *)out->sums[side])[i] = held[side][i];
    out->features = features;
}

// What a board's threat inputs add to each side's accumulator, in units of THREAT_ONE.
typedef struct {
    ThreatBoard threats;
    // Block by block, so that a narrow net's sums lie together.
    alignas(CACHE_LINE) int16_t sums[NNUE_MAX_HIDDEN_SIZE / NNUE_BLOCK][COLOR_COUNT][NNUE_BLOCK];
} ThreatSums;

static inline VectorU16 threat_weights(const Network *net, ptrdiff_t input, ptrdiff_t block, ptrdiff_t vector) {
    const int8_t *weights = net->tensors[TENSOR_THREATS];
    return (VectorU16)vector_i16_of_bytes(weights + input * net->shape.hidden_size + block * NNUE_BLOCK +
                                          vector * I16_LANES);
}

static inline void threats_apply(const Network *net, ThreatSums *out, const ThreatSums *base, const ThreatList *added,
                                 const ThreatList *removed) {
    for (int block = 0; block < net->shape.hidden_size / NNUE_BLOCK; block++) {
        VectorU16 held[COLOR_COUNT][BLOCK_VECTORS];
        for (Color side = WHITE; side <= BLACK; side++)
            for (int i = 0; i < BLOCK_VECTORS; i++) held[side][i] = vectors_of(base->sums[block][side])[i];
        for (int row = 0; row < added->count; row++)
            for (Color side = WHITE; side <= BLACK; side++)
                for (int i = 0; i < BLOCK_VECTORS; i++)
                    held[side][i] += threat_weights(net, added->inputs[row][side], block, i);
        for (int row = 0; row < removed->count; row++)
            for (Color side = WHITE; side <= BLACK; side++)
                for (int i = 0; i < BLOCK_VECTORS; i++)
                    held[side][i] -= threat_weights(net, removed->inputs[row][side], block, i);
        for (Color side = WHITE; side <= BLACK; side++)
            for (int i = 0; i < BLOCK_VECTORS; i++) ((VectorU16 *)out->sums[block][side])[i] = held[side][i];
    }
}

// Squared clipped ReLU (SCReLU). The shift makes the product's top half come out in units of ACTIVATION_ONE.
static inline VectorI16 screlu(VectorI16 sums) {
    const VectorI16 clipped = vector_i16_min(vector_i16_max(sums, vector_i16_of(0)), vector_i16_of(NNUE_QA)) << 4;
    return vector_i16_multiply_high(clipped, clipped);
}

_Static_assert((int64_t)2 * NNUE_MAX_HIDDEN_SIZE / I32_LANES * ACTIVATION_ONE * OUTPUT_WEIGHT_LIMIT <= INT32_MAX,
               "no lane of the output layer may overflow");

static inline VectorI32 weigh(VectorU16 sums, VectorU16 weights) {
    return vector_i16_multiply_pairs(screlu((VectorI16)sums), (VectorI16)weights);
}

// The parts that add up to the first layer's sums.
typedef struct {
    const Accumulator *pieces; // By side.
    const HandcraftedSums *handcrafted;
    const ThreatSums *threats;
} FirstLayer;

static inline VectorU16 pieces_and_threats(FirstLayer layer, Color side, ptrdiff_t block, int vector) {
    return vectors_of(layer.pieces[side].sums + block * NNUE_BLOCK)[vector] +
           vectors_of(layer.threats->sums[block][side])[vector] * (NNUE_QA / THREAT_ONE);
}

// One side's share of the output, in units of OUTPUT_ONE.
static inline VectorI32 nnue_output_layer(FirstLayer layer, Color side, const int16_t *weights, int width) {
    VectorI32 sums = {0};
    for (int i = 0; i < BLOCK_VECTORS; i++)
        sums += weigh(pieces_and_threats(layer, side, 0, i) + vectors_of(layer.handcrafted->sums[side])[i],
                      vectors_of(weights)[i]);
    for (ptrdiff_t block = 1; block < width / NNUE_BLOCK; block++)
        for (int i = 0; i < BLOCK_VECTORS; i++)
            sums += weigh(pieces_and_threats(layer, side, block, i), vectors_of(weights + block * NNUE_BLOCK)[i]);
    return sums;
}

// What the counts add to the output for White, in units of OUTPUT_ONE.
static inline int64_t counts_output(const Network *net, const CountedSets *counted, int phase) {
    // A whole vector is added straight from memory. Its lanes past the first two are ignored.
    typedef uint16_t WeightPair __attribute__((vector_size(16), aligned(2), may_alias));
    _Static_assert((COUNT_ROWS * COUNT_SIZES * COUNT_PHASES * sizeof(int16_t) - 1) % CACHE_LINE + sizeof(WeightPair) <
                       CACHE_LINE,
                   "the last pair's vector must end within the tensor's padding");
    const int16_t *weights = nnue_weights(net, TENSOR_COUNTS);
    WeightPair sums[COLOR_COUNT];
    for (Color side = WHITE; side <= BLACK; side++)
        sums[side] = *(const WeightPair *)&weights[count_input(counted, 0, side)];
        // Unrolled in full, the loop would keep all the sizes at once, and spill them.
#pragma GCC unroll 3
    for (int set = 1; set < COUNTED_SETS; set++)
        for (Color side = WHITE; side <= BLACK; side++)
            sums[side] += *(const WeightPair *)&weights[count_input(counted, set, side)];
    const WeightPair lead = sums[WHITE] - sums[BLACK];
    const int tapered = (int16_t)lead[0] * phase + (int16_t)lead[1] * (FULL_PHASE - phase);
    return (int64_t)tapered * (OUTPUT_ONE / COUNT_ONE) / FULL_PHASE;
}
