// The few values of an NNUE that `fit` tunes. Each adjusts a whole part of the net, so the net keeps its shape and
// speed.
#pragma once

#include "base/files/parameters.h"
#include "eval/nnue/network.h"

typedef struct {
    ParameterValue scale[NNUE_OUTPUT_BUCKETS], bias[NNUE_OUTPUT_BUCKETS];
    ParameterValue piece_gain[PIECE_TYPE_COUNT], handcrafted_gain, counts_gain;
} NetValues;

extern const ParameterTable NET_VALUE_TABLE;

// Those that change nothing.
NetValues net_values_neutral(void);

// False for the gain of an input set that the net lacks.
bool net_has_value(const Network *net, const Parameter *parameter);

// A copy of the net with the values applied. Weights stop at the limits of the file. The large tensor of threats is
// shared, so free the copy first, with `memory_free`.
Network *net_values_apply(const Network *net, const NetValues *values, Error *error);
