#include "tune/train/batch_trainer.h"

#include <math.h>

#include "base/memory.h"
#include "base/vector.h"

bool batch_trainer_init(BatchTrainer *trainer, Pool *pool, double lambda, Error *error) {
    *trainer = (BatchTrainer){.pool = pool, .lambda = lambda};
    trainer->gradients = memory_allocate_zeroed((size_t)pool_size(pool) * sizeof(FloatNetwork));
    return adam_init(&trainer->adam, FLOAT_NETWORK_VALUES, error) &&
           (trainer->gradients || FAIL(error, "out of memory"));
}

void batch_trainer_free(BatchTrainer *trainer) {
    adam_free(&trainer->adam);
    memory_free(trainer->gradients);
}

static void learn_share(void *context, int thread_index) {
    BatchTrainer *trainer = context;
    const Batch *batch = &trainer->batch;
    const Range share = range_share(batch->block_count, thread_index, pool_size(trainer->pool));
    FloatNetwork *gradient = trainer->step ? &trainer->gradients[thread_index] : NULL;
    if (gradient) memset(gradient, 0, sizeof *gradient);

    double error = 0;
    for (size_t i = share.begin; i < share.end; i++) {
        const size_t first = (batch->blocks ? batch->blocks[i] : i) * BLOCK_SAMPLES;
        error += float_network_backpropagate(batch_trainer_network(trainer), &batch->samples->items[first],
                                             min_size(BLOCK_SAMPLES, batch->samples->count - first), trainer->lambda,
                                             gradient);
    }
    trainer->errors[thread_index] = error;
}

// Adam does not mind the gradient's scale, so the sum over the batch serves as well as the mean.
static void update_share(void *context, int thread_index) {
    BatchTrainer *trainer = context;
    const int threads = pool_size(trainer->pool);
    const Range blocks = range_share(FLOAT_NETWORK_VALUES / ADAM_BLOCK, thread_index, threads);
    const Range values = {blocks.begin * ADAM_BLOCK, blocks.end * ADAM_BLOCK};
    VectorF32 *total = (VectorF32 *)&trainer->gradients[0];
    for (int other = 1; other < threads; other++)
        for (size_t i = values.begin / F32_LANES; i < values.end / F32_LANES; i++)
            total[i] += ((const VectorF32 *)&trainer->gradients[other])[i];
    adam_step(&trainer->adam, values, (const float *)total, *trainer->step);
}

static double run_batch(BatchTrainer *trainer, Batch batch, const AdamStep *step) {
    trainer->batch = batch;
    trainer->step = step;
    pool_run(trainer->pool, learn_share, trainer);
    if (step) pool_run(trainer->pool, update_share, trainer);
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
