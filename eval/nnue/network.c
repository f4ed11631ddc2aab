#include "eval/nnue/network.h"

#include "base/hash.h"
#include "base/memory.h"

const BinaryFormat NNUE_FORMAT = {"enroque-net", 3, "net"};

static const size_t FILE_SIZE_LIMIT = 64 * MEBIBYTE;

bool nnue_check_shape(NetworkShape shape, Error *error) {
    if (shape.hidden_size < NNUE_BLOCK || shape.hidden_size > NNUE_MAX_HIDDEN_SIZE || shape.hidden_size % NNUE_BLOCK)
        return FAIL(error, "the width must be a multiple of %d up to %d, not %d", NNUE_BLOCK, NNUE_MAX_HIDDEN_SIZE,
                    shape.hidden_size);
    return (shape.king_buckets > 0 && NNUE_MAX_KING_BUCKETS % shape.king_buckets == 0) ||
           FAIL(error, "there must be 1, 2, 4 or 8 king buckets, not %d", shape.king_buckets);
}

Network *nnue_create(NetworkShape shape, Error *error) {
    const int width = shape.hidden_size, rows = nnue_input_count(shape) + 1 + 2 * NNUE_OUTPUT_BUCKETS;
    Network *net =
        memory_allocate_zeroed(sizeof *net + (size_t)(rows * width + nnue_handcrafted_size(shape)) * sizeof(int16_t));
    if (!net) {
        error_set(error, "out of memory");
        return NULL;
    }
    net->shape = shape;
    net->even_centipawns = DEFAULT_EVEN_CENTIPAWNS;
    net->features = net->values;
    net->biases = net->features + nnue_input_count(shape) * width;
    for (int bucket = 0; bucket < NNUE_OUTPUT_BUCKETS; bucket++)
        net->output_weights[bucket] = net->biases + (1 + 2 * bucket) * width;
    net->handcrafted = net->values + rows * width;
    return net;
}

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

// All but `even_centipawns`, which version 1 lacks. Saved tables and checkpoints name a net by the hash of this.
static Buffer encode(const Network *net) {
    const int inputs = nnue_input_count(net->shape), width = net->shape.hidden_size;
    Buffer out = {0};
    put_values(&out,
               (int16_t[]){(int16_t)(inputs + nnue_handcrafted_count(net->shape)), (int16_t)width, NNUE_OUTPUT_BUCKETS},
               3);
    put_values(&out, net->wdl_model.even, 2);
    put_values(&out, net->wdl_model.spread, 2);
    put_values(&out, net->features, inputs * width);
    put_values(&out, net->handcrafted, nnue_handcrafted_size(net->shape));
    put_values(&out, net->biases, width);
    for (int bucket = 0; bucket < NNUE_OUTPUT_BUCKETS; bucket++) {
        put_values(&out, net->output_weights[bucket], 2 * width);
        binary_put(&out, (uint32_t)net->output_biases[bucket], 4);
    }
    return out;
}

static bool decode_shape(BinaryReader *in, NetworkShape *shape, Error *error) {
    const int inputs = (int)binary_take(in, 2), width = (int)binary_take(in, 2), outputs = (int)binary_take(in, 2);
    *shape = (NetworkShape){width, inputs / NNUE_BUCKET_INPUTS, inputs % NNUE_BUCKET_INPUTS != 0};
    if (inputs != nnue_input_count(*shape) + nnue_handcrafted_count(*shape))
        error_set(error, "there must be %d inputs for each king bucket, and %d hand-crafted ones or none",
                  NNUE_BUCKET_INPUTS, HANDCRAFTED_FEATURES);
    else if (outputs != NNUE_OUTPUT_BUCKETS)
        error_set(error, "there must be %d output buckets", NNUE_OUTPUT_BUCKETS);
    else if (nnue_check_shape(*shape, error))
        return true;
    return FAIL_IN(error, "this build cannot run a net of the shape %d -> %d x 2 -> %d", inputs, width, outputs);
}

static bool decode_values(BinaryReader *in, Network *net, Error *error) {
    const int width = net->shape.hidden_size;
    bool sound = take_values(in, net->wdl_model.even, 2, WDL_MODEL_MIN, WDL_MODEL_MAX);
    sound &= take_values(in, net->wdl_model.spread, 2, WDL_MODEL_MIN, WDL_MODEL_MAX);
    take_values(in, net->features, nnue_input_count(net->shape) * width, INT16_MIN, INT16_MAX);
    take_values(in, net->handcrafted, nnue_handcrafted_size(net->shape), INT16_MIN, INT16_MAX);
    take_values(in, net->biases, width, INT16_MIN, INT16_MAX);
    for (int bucket = 0; bucket < NNUE_OUTPUT_BUCKETS; bucket++) {
        sound &= take_values(in, net->output_weights[bucket], 2 * width, -OUTPUT_WEIGHT_LIMIT, OUTPUT_WEIGHT_LIMIT);
        net->output_biases[bucket] = (int32_t)binary_take(in, 4);
    }
    if (in->rest.length) sound &= take_values(in, &net->even_centipawns, 1, 1, MAX_EVEN_CENTIPAWNS);
    if (!binary_is_spent(in)) return FAIL(error, "the net's size does not fit its shape");
    return sound || FAIL(error, "the net has a value out of range");
}

static Network *decode(BinaryReader *in, const char *name, Error *error) {
    NetworkShape shape;
    Network *net = decode_shape(in, &shape, error) ? nnue_create(shape, error) : NULL;
    if (net && decode_values(in, net, error)) return net;
    memory_free(net);
    error_add_context(error, "%s", name);
    return NULL;
}

static Network *load_built_in(Error *error) {
    static const char NAME[] = "the built-in net";
    BinaryReader body;
    if (binary_verify_checksum(nnue_default_bytes(), &NNUE_FORMAT, &body, error)) return decode(&body, NAME, error);
    error_add_context(error, "%s", NAME);
    return NULL;
}

Network *nnue_load(const char *path, Error *error) {
    if (!path) return load_built_in(error);
    Buffer contents = {0};
    BinaryReader body;
    const bool read = binary_load_checksummed(path, &NNUE_FORMAT, FILE_SIZE_LIMIT, &contents, &body, error);
    Network *net = read ? decode(&body, path, error) : NULL;
    buffer_free(&contents);
    return net;
}

bool nnue_save(const Network *net, const char *path, Error *error) {
    Buffer body = encode(net);
    put_values(&body, &net->even_centipawns, 1);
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
