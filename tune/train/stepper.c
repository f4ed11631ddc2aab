#include "tune/train/stepper.h"

#include <math.h>

#include "base/memory.h"
#include "base/vector.h"

bool stepper_init(Stepper *stepper, Pool *pool, double lambda, Error *error) {
    *stepper = (Stepper){.pool = pool, .lambda = lambda};
    stepper->gradients = memory_allocate_zeroed((size_t)pool_size(pool) * sizeof(Model));
    return adam_init(&stepper->adam, MODEL_VALUES, error) && (stepper->gradients || FAIL(error, "out of memory"));
}

void stepper_free(Stepper *stepper) {
    adam_free(&stepper->adam);
    memory_free(stepper->gradients);
}

static void learn_share(void *context, int member) {
    Stepper *stepper = context;
    const Batch *batch = &stepper->batch;
    const Range share = range_share(batch->block_count, member, pool_size(stepper->pool));
    Model *gradient = stepper->step ? &stepper->gradients[member] : NULL;
    if (gradient) memset(gradient, 0, sizeof *gradient);

    double error = 0;
    for (size_t i = share.begin; i < share.end; i++) {
        const size_t first = (batch->blocks ? batch->blocks[i] : i) * BLOCK_SAMPLES;
        error += model_learn(stepper_model(stepper), &batch->samples->items[first],
                             min_size(BLOCK_SAMPLES, batch->samples->count - first), stepper->lambda, gradient);
    }
    stepper->errors[member] = error;
}

// Adam does not mind the gradient's scale, so the sum over the batch serves as well as the mean.
static void update_share(void *context, int member) {
    Stepper *stepper = context;
    const int threads = pool_size(stepper->pool);
    const Range blocks = range_share(MODEL_VALUES / ADAM_BLOCK, member, threads);
    const Range values = {blocks.begin * ADAM_BLOCK, blocks.end * ADAM_BLOCK};
    VectorF32 *total = (VectorF32 *)&stepper->gradients[0];
    for (int other = 1; other < threads; other++)
        for (size_t i = values.begin / F32_LANES; i < values.end / F32_LANES; i++)
            total[i] += ((const VectorF32 *)&stepper->gradients[other])[i];
    adam_step(&stepper->adam, values, (const float *)total, *stepper->step);
}

static double run_batch(Stepper *stepper, Batch batch, const AdamStep *step) {
    stepper->batch = batch;
    stepper->step = step;
    pool_run(stepper->pool, learn_share, stepper);
    if (step) pool_run(stepper->pool, update_share, stepper);
    stepper->step = NULL;
    double error = 0;
    for (int member = 0; member < pool_size(stepper->pool); member++) error += stepper->errors[member];
    return error;
}

double stepper_step(Stepper *stepper, Batch batch, AdamStep step) { return run_batch(stepper, batch, &step); }

double stepper_measure(Stepper *stepper, const Samples *samples) {
    if (!samples->count) return NAN;
    return run_batch(stepper, (Batch){samples, NULL, blocks_in(samples)}, NULL) / (double)samples->count;
}
