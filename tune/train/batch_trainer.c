#include "tune/train/batch_trainer.h"

#include <math.h>

#include "base/memory.h"
#include "base/vector.h"
#include "tune/train/shared_counts.h"

static size_t bucket_size(NetworkShape shape) { return (size_t)NNUE_BUCKET_INPUTS * (size_t)shape.hidden_size; }

// Among Adam's values, the factoriser follows the network, and the counts' shared parameters follow that.
static size_t shared_counts_start(NetworkShape shape) {
    return float_network_size(shape) + (shape.king_buckets > 1 ? bucket_size(shape) : 0);
}

bool batch_trainer_init(BatchTrainer *trainer, NetworkShape shape, Pool *pool, double lambda, Error *error) {
    *trainer = (BatchTrainer){.pool = pool, .lambda = lambda};
    const size_t count = shared_counts_start(shape) + (shape.input_sets & INPUTS_COUNTS ? SHARED_COUNTS_SIZE : 0);
    trainer->gradients = memory_allocate_zeroed((size_t)pool_size(pool) * count * sizeof(float));
    if (!adam_init(&trainer->adam, count, error)) return false;
    trainer->network = float_network_over(shape, trainer->adam.values);
    return trainer->gradients || FAIL(error, "out of memory");
}

void batch_trainer_free(BatchTrainer *trainer) {
    adam_free(&trainer->adam);
    memory_free(trainer->gradients);
}

static float *gradient_of(const BatchTrainer *trainer, int thread_index) {
    return trainer->gradients + (size_t)thread_index * trainer->adam.count;
}

static void backpropagate_share(void *context, int thread_index) {
    BatchTrainer *trainer = context;
    const Batch *batch = &trainer->batch;
    const Range share = range_share(batch->block_count, thread_index, pool_size(trainer->pool));
    const FloatNetwork gradient = float_network_over(trainer->network.shape, gradient_of(trainer, thread_index));
    if (trainer->step) memset(gradient.tensors[0], 0, trainer->adam.count * sizeof(float));

    double error = 0;
    for (size_t i = share.begin; i < share.end; i++) {
        const size_t first = (batch->blocks ? batch->blocks[i] : i) * BLOCK_SAMPLES;
        error += float_network_backpropagate(&trainer->network, &batch->samples->items[first],
                                             min_size(BLOCK_SAMPLES, batch->samples->count - first), trainer->lambda,
                                             trainer->step ? &gradient : NULL);
    }
    trainer->errors[thread_index] = error;
}

static void add_floats(float to[], const float from[], Range range) {
    for (size_t i = range.begin; i < range.end; i += F32_LANES) *(VectorF32 *)&to[i] += *(const VectorF32 *)&from[i];
}

static Range shifted(Range range, size_t offset) { return (Range){range.begin + offset, range.end + offset}; }

// The gradient is the batch's sum, not its mean. Only damping minds the scale, and it should shrink a small batch's
// step.
static void update_range(BatchTrainer *trainer, Range range, float limit) {
    for (int other = 1; other < pool_size(trainer->pool); other++)
        add_floats(trainer->gradients, gradient_of(trainer, other), range);
    AdamStep step = *trainer->step;
    step.limit = fminf(step.limit, limit);
    adam_step(&trainer->adam, range, trainer->gradients, step);
}

// The factoriser is a part of the feature weights that all king buckets share, so that a rare bucket learns from every
// position. Each of its steps is folded into the buckets at once, which spares the passes a second row for each piece.
static void update_factoriser(BatchTrainer *trainer, Range range) {
    const NetworkShape shape = trainer->network.shape;
    const size_t start = float_network_size(shape), size = bucket_size(shape);
    float *values = trainer->adam.values;
    for (size_t bucket = 0; bucket < (size_t)shape.king_buckets; bucket++)
        add_floats(trainer->gradients + start, trainer->gradients + bucket * size, range);
    adam_step(&trainer->adam, shifted(range, start), trainer->gradients, *trainer->step);
    for (size_t bucket = 0; bucket < (size_t)shape.king_buckets; bucket++)
        add_floats(values + bucket * size, values + start, range);
    memset(values + start + range.begin, 0, (range.end - range.begin) * sizeof *values);
}

static Range share_of_values(const BatchTrainer *trainer, size_t count, int thread_index) {
    const Range blocks = range_share(count / ADAM_BLOCK, thread_index, pool_size(trainer->pool));
    return (Range){blocks.begin * ADAM_BLOCK, blocks.end * ADAM_BLOCK};
}

// A thread takes the same part of every king bucket.
static void update_share(void *context, int thread_index) {
    BatchTrainer *trainer = context;
    const NetworkShape shape = trainer->network.shape;
    const size_t size = bucket_size(shape), features = (size_t)shape.king_buckets * size;
    const Range part = share_of_values(trainer, size, thread_index);
    for (size_t start = 0; start < features; start += size) update_range(trainer, shifted(part, start), INFINITY);
    if (shape.king_buckets > 1) update_factoriser(trainer, part);
    // Each tensor stays within what its integers can hold.
    for (TensorId id = TENSOR_FEATURES + 1; id < TENSOR_ID_COUNT; id++) {
        const Tensor tensor = nnue_tensor(shape, id);
        const Range share = share_of_values(trainer, tensor_bytes(tensor, sizeof(float)) / sizeof(float), thread_index);
        update_range(trainer, shifted(share, (size_t)(trainer->network.tensors[id] - trainer->adam.values)),
                     (float)tensor.limit / (float)tensor.one);
    }
}

// The threads' gradients must have been summed.
static void update_shared_counts(BatchTrainer *trainer) {
    const NetworkShape shape = trainer->network.shape;
    const size_t start = shared_counts_start(shape);
    shared_counts_gather(trainer->gradients + start,
                         float_network_over(shape, trainer->gradients).tensors[TENSOR_COUNTS]);
    AdamStep step = *trainer->step;
    step.rate = fminf(step.rate, SHARED_COUNTS_MAX_RATE);
    adam_step(&trainer->adam, (Range){start, start + SHARED_COUNTS_SIZE}, trainer->gradients, step);
    shared_counts_fold(trainer->adam.values + start, trainer->network.tensors[TENSOR_COUNTS]);
}

static double run_batch(BatchTrainer *trainer, Batch batch, const AdamStep *step) {
    trainer->batch = batch;
    trainer->step = step;
    pool_run(trainer->pool, backpropagate_share, trainer);
    if (step) pool_run(trainer->pool, update_share, trainer);
    if (step && trainer->network.shape.input_sets & INPUTS_COUNTS) update_shared_counts(trainer);
    trainer->step = NULL;
    double error = 0;
    for (int thread_index = 0; thread_index < pool_size(trainer->pool); thread_index++)
        error += trainer->errors[thread_index];
    return error;
}

double batch_trainer_step(BatchTrainer *trainer, Batch batch, AdamStep step) {
    return run_batch(trainer, batch, &step);
}

double batch_trainer_measure(BatchTrainer *trainer, const Samples *samples) {
    if (!samples->count) return NAN;
    return run_batch(trainer, (Batch){samples, NULL, blocks_in(samples)}, NULL) / (double)samples->count;
}
