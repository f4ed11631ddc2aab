#include "eval/nnue/network_file.h"

#include "base/files/file.h"
#include "base/hash.h"
#include "base/memory.h"

const FileFormat NNUE_FORMAT = {"enroque-net", 4, .description = "net"};

enum { FIRST_VERSION_WITH_NAMES = 4 };
static const size_t FILE_SIZE_LIMIT = 64 * MEBIBYTE;

// Some of one tensor's values.
typedef struct {
    Tensor tensor;
    int first, count;
} Run;

// The order of a file's values.
typedef struct {
    Run runs[TENSOR_ID_COUNT + 2 * NNUE_OUTPUT_BUCKETS];
    int count;
} Order;

static void add_run(Order *order, NetworkShape shape, TensorId id, int part, int parts) {
    const Tensor tensor = nnue_tensor(shape, id);
    const int count = tensor_size(tensor) / parts;
    order->runs[order->count++] = (Run){tensor, part * count, count};
}

static Order order_from(Order order, NetworkShape shape, TensorId first) {
    for (TensorId id = first; id < TENSOR_ID_COUNT; id++) add_run(&order, shape, id, 0, 1);
    return order;
}

// Of versions 1 to 3, whose nets have no later tensors.
static Order order_without_names(NetworkShape shape) {
    Order order = {0};
    add_run(&order, shape, TENSOR_FEATURES, 0, 1);
    add_run(&order, shape, TENSOR_HANDCRAFTED, 0, 1);
    add_run(&order, shape, TENSOR_BIASES, 0, 1);
    for (int bucket = 0; bucket < NNUE_OUTPUT_BUCKETS; bucket++) {
        add_run(&order, shape, TENSOR_OUTPUT_WEIGHTS, bucket, NNUE_OUTPUT_BUCKETS);
        add_run(&order, shape, TENSOR_OUTPUT_BIASES, bucket, NNUE_OUTPUT_BUCKETS);
    }
    return order_from(order, shape, TENSOR_HANDCRAFTED + 1);
}

static void put_values(Buffer *out, const Network *net, const Order *order) {
    for (int end = 0; end < 2; end++) binary_put(out, (uint16_t)net->wdl_model.even[end], 2);
    for (int end = 0; end < 2; end++) binary_put(out, (uint16_t)net->wdl_model.spread[end], 2);
    for (const Run *run = order->runs; run < order->runs + order->count; run++)
        for (int i = run->first; i < run->first + run->count; i++)
            binary_put(out, (uint32_t)nnue_value(net, run->tensor, i), run->tensor.value_size);
}

static bool take_within(BinaryReader *in, int16_t *value, int min, int max) {
    *value = binary_take_int16(in);
    return *value >= min && *value <= max;
}

static bool take_values(BinaryReader *in, Network *net, const Order *order, Error *error) {
    bool sound = true;
    for (int end = 0; end < 2; end++) sound &= take_within(in, &net->wdl_model.even[end], WDL_MODEL_MIN, WDL_MODEL_MAX);
    for (int end = 0; end < 2; end++)
        sound &= take_within(in, &net->wdl_model.spread[end], WDL_MODEL_MIN, WDL_MODEL_MAX);
    for (const Run *run = order->runs; run < order->runs + order->count; run++)
        for (int i = run->first; i < run->first + run->count; i++) {
            nnue_set_value(net, run->tensor, i, (int32_t)binary_take(in, run->tensor.value_size));
            const int32_t value = nnue_value(net, run->tensor, i);
            sound &= value <= run->tensor.limit && value >= -run->tensor.limit - 1;
        }
    // Version 1 ends here.
    if (in->rest.length) sound &= take_within(in, &net->even_centipawns, 1, MAX_EVEN_CENTIPAWNS);
    if (!binary_is_spent(in)) return FAIL(error, "the net's size does not fit its shape");
    return sound || FAIL(error, "the net has a value out of range");
}

static void put_shape(Buffer *out, NetworkShape shape) {
    binary_put(out, (uint64_t)shape.hidden_size, 2);
    binary_put(out, (uint64_t)shape.king_buckets, 2);
    binary_put(out, NNUE_OUTPUT_BUCKETS, 2);
    for (TensorId id = 0; id < TENSOR_ID_COUNT; id++) {
        const Tensor tensor = nnue_tensor(shape, id);
        if (!tensor.input_name || !tensor.rows) continue;
        binary_put(out, strlen(tensor.input_name), 1);
        buffer_print(out, "%s", tensor.input_name);
    }
    binary_put(out, 0, 1);
}

static bool check_shape(NetworkShape shape, uint64_t outputs, Error *error) {
    return outputs == NNUE_OUTPUT_BUCKETS ? nnue_check_shape(shape, error)
                                          : FAIL(error, "there must be %d output buckets", NNUE_OUTPUT_BUCKETS);
}

// The names must come in the tensors' order.
static bool take_input_sets(BinaryReader *in, NetworkShape *shape, Error *error) {
    TensorId id = 0;
    for (size_t length; (length = binary_take(in, 1)); id++) {
        const Text name = text_first(in->rest, min_size(length, in->rest.length));
        in->rest = text_after(in->rest, name.length);
        for (; id < TENSOR_ID_COUNT; id++) {
            const char *known = nnue_tensor(*shape, id).input_name;
            if (known && text_equals(name, text_of(known))) break;
        }
        if (id == TENSOR_ID_COUNT)
            return FAIL(error, "the net has the input set \"%.*s\", which needs a newer Enroque", TEXT_QUOTED(name));
        shape->input_sets |= nnue_tensor(*shape, id).input_set;
    }
    return shape->input_sets & INPUTS_PIECES || FAIL(error, "the net has no inputs for the pieces");
}

static bool take_shape(BinaryReader *in, NetworkShape *shape, Error *error) {
    const int width = (int)binary_take(in, 2), king_buckets = (int)binary_take(in, 2);
    *shape = (NetworkShape){width, king_buckets, 0};
    return (check_shape(*shape, binary_take(in, 2), error) || FAIL_IN(error, "this build cannot run the net")) &&
           take_input_sets(in, shape, error);
}

static int unnamed_input_count(NetworkShape shape) {
    return nnue_input_count(shape) + nnue_tensor(shape, TENSOR_HANDCRAFTED).rows;
}

static bool take_shape_without_names(BinaryReader *in, NetworkShape *shape, Error *error) {
    const int inputs = (int)binary_take(in, 2), width = (int)binary_take(in, 2), outputs = (int)binary_take(in, 2);
    *shape = (NetworkShape){width, inputs / NNUE_BUCKET_INPUTS,
                            INPUTS_PIECES | (inputs % NNUE_BUCKET_INPUTS ? INPUTS_HANDCRAFTED : 0)};
    if (inputs != unnamed_input_count(*shape))
        error_set(error, "there must be %d inputs for each king bucket, and %d hand-crafted ones or none",
                  NNUE_BUCKET_INPUTS, HANDCRAFTED_FEATURES);
    else if (check_shape(*shape, (uint64_t)outputs, error))
        return true;
    return FAIL_IN(error, "this build cannot run a net of the shape %d -> %d x 2 -> %d", inputs, width, outputs);
}

static Network *decode(Text contents, BinaryReader *body, const char *name, Error *error) {
    const bool has_names = binary_version(contents) >= FIRST_VERSION_WITH_NAMES;
    NetworkShape shape;
    Network *net =
        (has_names ? take_shape : take_shape_without_names)(body, &shape, error) ? nnue_create(shape, error) : NULL;
    if (net) {
        const Order order = has_names ? order_from((Order){0}, shape, 0) : order_without_names(shape);
        if (take_values(body, net, &order, error)) return net;
    }
    memory_free(net);
    error_add_context(error, "%s", name);
    return NULL;
}

static Network *load_built_in(Error *error) {
    static const char NAME[] = "the built-in net";
    const Text contents = nnue_default_bytes();
    BinaryReader body;
    if (binary_verify_checksum(contents, &NNUE_FORMAT, &body, error)) return decode(contents, &body, NAME, error);
    error_add_context(error, "%s", NAME);
    return NULL;
}

Network *nnue_load(const char *path, Error *error) {
    if (!path) return load_built_in(error);
    Buffer contents = {0};
    BinaryReader body;
    const bool read = binary_load_checksummed(path, &NNUE_FORMAT, FILE_SIZE_LIMIT, &contents, &body, error);
    Network *net = read ? decode(buffer_text(&contents), &body, path, error) : NULL;
    buffer_free(&contents);
    return net;
}

void nnue_write(Buffer *contents, const Network *net) {
    const Order order = order_from((Order){0}, net->shape, 0);
    Buffer body = {0};
    put_shape(&body, net->shape);
    put_values(&body, net, &order);
    binary_put(&body, (uint16_t)net->even_centipawns, 2);
    binary_add_checksum(contents, &NNUE_FORMAT, buffer_text(&body));
    contents->failed |= body.failed;
    buffer_free(&body);
}

bool nnue_save(const Network *net, const char *path, Error *error) {
    Buffer contents = {0};
    nnue_write(&contents, net);
    const bool saved = file_replace(path, &contents, error);
    buffer_free(&contents);
    return saved;
}

// Saved tables and checkpoints hold it, so it stays the hash of a file of version 1, followed by any later tensors.
uint64_t nnue_fingerprint(const Network *net) {
    const Order order = order_without_names(net->shape);
    Buffer body = {0};
    binary_put(&body, (uint64_t)unnamed_input_count(net->shape), 2);
    binary_put(&body, (uint64_t)net->shape.hidden_size, 2);
    binary_put(&body, NNUE_OUTPUT_BUCKETS, 2);
    put_values(&body, net, &order);
    const uint64_t fingerprint = hash_bytes(body.bytes, body.size);
    buffer_free(&body);
    return fingerprint;
}
