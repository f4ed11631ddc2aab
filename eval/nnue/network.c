#include "eval/nnue/network.h"

#include "base/hash.h"
#include "base/memory.h"

const BinaryFormat NNUE_FORMAT = {"enroque-net", 1, "net"};

static const size_t FILE_SIZE_LIMIT = 64 * MEBIBYTE;
static const uint16_t SHAPE[] = {NNUE_INPUTS, NNUE_HIDDEN_SIZE, NNUE_OUTPUT_BUCKETS};

static void put_values(Buffer *out, const int16_t values[], int count) {
    for (int i = 0; i < count; i++) binary_put(out, (uint16_t)values[i], 2);
}

// Returns whether all are within the range.
static bool take_values(BinaryReader *in, int16_t values[], int count, int min, int max) {
    bool within = true;
    for (int i = 0; i < count; i++) {
        values[i] = binary_take_int16(in);
        within &= values[i] >= min && values[i] <= max;
    }
    return within;
}

static Buffer encode(const Network *net) {
    Buffer out = {0};
    for (size_t i = 0; i < COUNT_OF(SHAPE); i++) binary_put(&out, SHAPE[i], 2);
    put_values(&out, net->wdl_model.even, 2);
    put_values(&out, net->wdl_model.spread, 2);
    for (int feature = 0; feature < NNUE_INPUTS; feature++)
        put_values(&out, net->features[feature].values, NNUE_HIDDEN_SIZE);
    put_values(&out, net->biases.values, NNUE_HIDDEN_SIZE);
    for (int output = 0; output < NNUE_OUTPUT_BUCKETS; output++) {
        for (int side = 0; side < 2; side++)
            put_values(&out, net->output_weights[output][side].values, NNUE_HIDDEN_SIZE);
        binary_put(&out, (uint32_t)net->output_biases[output], 4);
    }
    return out;
}

static bool decode(BinaryReader *in, Network *net, Error *error) {
    for (size_t i = 0; i < COUNT_OF(SHAPE); i++)
        if (binary_take(in, 2) != SHAPE[i])
            return FAIL(error, "the net's shape is not %d -> %d x 2 -> %d", NNUE_INPUTS, NNUE_HIDDEN_SIZE,
                        NNUE_OUTPUT_BUCKETS);

    bool sound = take_values(in, net->wdl_model.even, 2, WDL_MODEL_MIN, WDL_MODEL_MAX);
    sound &= take_values(in, net->wdl_model.spread, 2, WDL_MODEL_MIN, WDL_MODEL_MAX);
    for (int feature = 0; feature < NNUE_INPUTS; feature++)
        take_values(in, net->features[feature].values, NNUE_HIDDEN_SIZE, INT16_MIN, INT16_MAX);
    take_values(in, net->biases.values, NNUE_HIDDEN_SIZE, INT16_MIN, INT16_MAX);
    for (int output = 0; output < NNUE_OUTPUT_BUCKETS; output++) {
        for (int side = 0; side < 2; side++)
            sound &= take_values(in, net->output_weights[output][side].values, NNUE_HIDDEN_SIZE, -OUTPUT_WEIGHT_LIMIT,
                                 OUTPUT_WEIGHT_LIMIT);
        net->output_biases[output] = (int32_t)binary_take(in, 4);
    }
    if (!binary_is_spent(in)) return FAIL(error, "the net's size does not fit its shape");
    return sound || FAIL(error, "the net has a value out of range");
}

static bool read_built_in(Network *net, Error *error) {
    BinaryReader body;
    if (binary_verify_checksum(nnue_default_bytes(), &NNUE_FORMAT, &body, error) && decode(&body, net, error))
        return true;
    return FAIL_IN(error, "the built-in net");
}

static bool read_file(const char *path, Network *net, Error *error) {
    Buffer contents = {0};
    BinaryReader body;
    const bool read = binary_load_checksummed(path, &NNUE_FORMAT, FILE_SIZE_LIMIT, &contents, &body, error) &&
                      (decode(&body, net, error) || FAIL_IN(error, "%s", path));
    buffer_free(&contents);
    return read;
}

Network *nnue_load(const char *path, Error *error) {
    Network *net = memory_allocate_zeroed(sizeof *net);
    if (!net) {
        error_set(error, "out of memory");
        return NULL;
    }
    if (path ? read_file(path, net, error) : read_built_in(net, error)) return net;
    memory_free(net);
    return NULL;
}

bool nnue_save(const Network *net, const char *path, Error *error) {
    Buffer body = encode(net);
    const bool saved = binary_save_checksummed(path, &NNUE_FORMAT, &body, error);
    buffer_free(&body);
    return saved;
}

uint64_t nnue_fingerprint(const Network *net) {
    Buffer body = encode(net);
    const uint64_t fingerprint = hash_bytes(body.bytes, body.size);
    buffer_free(&body);
    return fingerprint;
}
