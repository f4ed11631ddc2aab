#include "tune/parameters/net_values.h"

enum { PERCENT = 100 };

static const Parameter PARAMETERS[] = {
    {"net_scale", "percent, by output bucket", PARAMETER_PLACE(NetValues, scale), 1, 25, 400},
    {"net_bias", "added for the side to move, by output bucket", PARAMETER_PLACE(NetValues, bias), 1, -200, 200},
    {"net_piece_gain", "percent, by the type of piece", PARAMETER_PLACE(NetValues, piece_gain), 1, 50, 200},
    {"net_handcrafted_gain", "percent", PARAMETER_PLACE(NetValues, handcrafted_gain), 1, 0, 200},
    {"net_counts_gain", "percent", PARAMETER_PLACE(NetValues, counts_gain), 1, 0, 200},
};

const ParameterTable NET_VALUE_TABLE = {PARAMETERS, COUNT_OF(PARAMETERS), PARAMETER_VALUES_IN(sizeof(NetValues))};

NetValues net_values_neutral(void) {
    NetValues values = {.handcrafted_gain = PERCENT, .counts_gain = PERCENT};
    for (int bucket = 0; bucket < NNUE_OUTPUT_BUCKETS; bucket++) values.scale[bucket] = PERCENT;
    for (PieceType type = PAWN; type <= KING; type++) values.piece_gain[type] = PERCENT;
    return values;
}

bool net_has_value(const Network *net, const Parameter *parameter) {
    const size_t offset = (size_t)parameter->first * sizeof(ParameterValue);
    return net->shape.input_sets & (offset == offsetof(NetValues, handcrafted_gain) ? INPUTS_HANDCRAFTED
                                    : offset == offsetof(NetValues, counts_gain)    ? INPUTS_COUNTS
                                                                                    : INPUTS_PIECES);
}

static int percent_for_row(const NetValues *values, TensorId id, int row) {
    switch (id) {
    case TENSOR_FEATURES: return values->piece_gain[piece_type((Piece)(row / SQUARE_COUNT % PIECE_COUNT))];
    case TENSOR_OUTPUT_WEIGHTS: return values->scale[row / COLOR_COUNT];
    case TENSOR_HANDCRAFTED: return values->handcrafted_gain;
    case TENSOR_COUNTS: return values->counts_gain;
    default: return PERCENT;
    }
}

// Every candidate needs a copy of the net, so this is written to be vectorised.
static void scale_row(int16_t *restrict out, const int16_t *restrict in, Tensor tensor, int percent) {
    for (int i = 0; i < tensor.width; i++) {
        const int rounded = (in[i] * percent + (in[i] < 0 ? -PERCENT : PERCENT) / 2) / PERCENT;
        out[i] = (int16_t)clamp_int(rounded, -tensor.limit, tensor.limit);
    }
}

Network *net_values_apply(const Network *net, const NetValues *values, Error *error) {
    NetworkShape changed = net->shape;
    changed.input_sets &= ~(unsigned)INPUTS_THREATS;
    Network *copy = nnue_create(changed, error);
    if (!copy) return NULL;
    copy->shape = net->shape;
    copy->tensors[TENSOR_THREATS] = net->tensors[TENSOR_THREATS];
    copy->wdl_model = net->wdl_model;
    copy->even_centipawns = net->even_centipawns;
    for (TensorId id = 0; id < TENSOR_ID_COUNT; id++) {
        const Tensor tensor = nnue_tensor(changed, id);
        for (int row = 0; row < tensor.rows; row++) {
            const ptrdiff_t first = (ptrdiff_t)row * tensor.width;
            if (id == TENSOR_OUTPUT_BIASES) {
                const int64_t bias = (int64_t)nnue_value(net, tensor, row) * values->scale[row] / PERCENT +
                                     (int64_t)values->bias[row] * (OUTPUT_ONE / NNUE_SCALE);
                nnue_set_value(copy, tensor, row, (int32_t)clamp_int64(bias, -tensor.limit, tensor.limit));
            } else {
                scale_row((int16_t *)copy->tensors[id] + first, nnue_weights(net, id) + first, tensor,
                          percent_for_row(values, id, row));
            }
        }
    }
    return copy;
}
