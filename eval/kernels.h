// The net's arithmetic. Neurons' sums wrap round, so that even an absurd board gives one answer everywhere.
#pragma once

#include "base/vector.h"
#include "eval/net.h"

enum { NEURON_VECTORS = NET_NEURONS / SHORT_LANES, VECTORS_IN_REGISTERS = 8 };

static inline const Words *words_of(const Neurons *neurons) { return (const Words *)neurons->values; }

// out = in + added - left - captured
static inline void neurons_update(Neurons *restrict out, const Neurons *in, const Neurons *added, const Neurons *left,
                                  const Neurons *captured) {
    for (int i = 0; i < NEURON_VECTORS; i++)
        ((Words *)out->values)[i] = words_of(in)[i] + words_of(added)[i] - words_of(left)[i] - words_of(captured)[i];
}

static inline void neurons_sum(Neurons *restrict out, const Neurons *const rows[], int count) {
    for (int first = 0; first < NEURON_VECTORS; first += VECTORS_IN_REGISTERS) {
        Words sums[VECTORS_IN_REGISTERS] = {0};
        for (int row = 0; row < count; row++)
            for (int i = 0; i < VECTORS_IN_REGISTERS; i++) sums[i] += words_of(rows[row])[first + i];
        for (int i = 0; i < VECTORS_IN_REGISTERS; i++) ((Words *)out->values)[first + i] = sums[i];
    }
}

// Clips to [0, 1] and squares. The shift makes the product's top half come out in units of ACTIVATION_ONE.
static inline Shorts activate(Shorts neurons) {
    const Shorts clipped = shorts_min(shorts_max(neurons, shorts_of(0)), shorts_of(NEURON_ONE)) << 4;
    return shorts_multiply_high(clipped, clipped);
}

// In units of OUTPUT_ONE.
static inline int32_t neurons_weigh(const Neurons *mover, const Neurons *waiter, const Neurons weights[2]) {
    Ints sums = {0};
    for (int i = 0; i < NEURON_VECTORS; i++)
        sums += shorts_multiply_pairs(activate((Shorts)words_of(mover)[i]), (Shorts)words_of(&weights[0])[i]) +
                shorts_multiply_pairs(activate((Shorts)words_of(waiter)[i]), (Shorts)words_of(&weights[1])[i]);
    return ints_sum(sums);
}
