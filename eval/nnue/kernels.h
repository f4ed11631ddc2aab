// The NNUE's arithmetic. An accumulator's sums wrap round, so that even an absurd board gives one answer everywhere.
#pragma once

#include "base/vector.h"
#include "eval/nnue/accumulator.h"

enum { ACCUMULATOR_VECTORS = NNUE_HIDDEN_SIZE / I16_LANES, VECTORS_IN_REGISTERS = 8 };

static inline const VectorU16 *vectors_of(const WeightRow *row) { return (const VectorU16 *)row->values; }

// out = in + added - left - captured
static inline void accumulator_update(Accumulator *restrict out, const Accumulator *in, const WeightRow *added,
                                      const WeightRow *left, const WeightRow *captured) {
    for (int i = 0; i < ACCUMULATOR_VECTORS; i++)
        ((VectorU16 *)out->values)[i] =
            vectors_of(in)[i] + vectors_of(added)[i] - vectors_of(left)[i] - vectors_of(captured)[i];
}

static inline void accumulator_sum(Accumulator *restrict out, const WeightRow *const rows[], int count) {
    for (int first = 0; first < ACCUMULATOR_VECTORS; first += VECTORS_IN_REGISTERS) {
        VectorU16 sums[VECTORS_IN_REGISTERS] = {0};
        for (int row = 0; row < count; row++)
            for (int i = 0; i < VECTORS_IN_REGISTERS; i++) sums[i] += vectors_of(rows[row])[first + i];
        for (int i = 0; i < VECTORS_IN_REGISTERS; i++) ((VectorU16 *)out->values)[first + i] = sums[i];
    }
}

// Squared clipped ReLU (SCReLU). The shift makes the product's top half come out in units of ACTIVATION_ONE.
static inline VectorI16 screlu(VectorI16 sums) {
    const VectorI16 clipped = vector_i16_min(vector_i16_max(sums, vector_i16_of(0)), vector_i16_of(NNUE_QA)) << 4;
    return vector_i16_multiply_high(clipped, clipped);
}

// In units of OUTPUT_ONE.
static inline int32_t nnue_output_layer(const Accumulator *us, const Accumulator *them, const WeightRow weights[2]) {
    VectorI32 sums = {0};
    for (int i = 0; i < ACCUMULATOR_VECTORS; i++)
        sums +=
            vector_i16_multiply_pairs(screlu((VectorI16)vectors_of(us)[i]), (VectorI16)vectors_of(&weights[0])[i]) +
            vector_i16_multiply_pairs(screlu((VectorI16)vectors_of(them)[i]), (VectorI16)vectors_of(&weights[1])[i]);
    return vector_i32_sum(sums);
}
