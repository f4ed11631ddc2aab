// Takes the NNUE's training steps on all threads: each finds the gradient of its share of a batch, then updates its
// share of the weights.
#pragma once

#include "optim/adam.h"
#include "tune/train/float_network.h"

// The samples are shuffled once. An epoch then only reorders blocks of them, which is cheap and can be repeated.
enum { BLOCK_SAMPLES = 32 };

typedef struct {
    const Samples *samples;
    const uint32_t *blocks; // NULL for all blocks, in order.
    size_t block_count;
} Batch;

typedef struct {
    Pool *pool;
    double lambda;
    Adam adam; // Of the network's values, and then of the parameters that they share.
    FloatNetwork network;
    float *gradients; // One for each thread, laid out as Adam's values.

    Batch batch;
    const AdamStep *step;
    double errors[MAX_THREADS];
} BatchTrainer;

static inline size_t blocks_in(const Samples *samples) { return (samples->count + BLOCK_SAMPLES - 1) / BLOCK_SAMPLES; }

// Free it whether or not this succeeds.
bool batch_trainer_init(BatchTrainer *trainer, NetworkShape shape, Pool *pool, double lambda, Error *error);
void batch_trainer_free(BatchTrainer *trainer);

// Returns the batch's summed squared error before the step.
double batch_trainer_step(BatchTrainer *trainer, Batch batch, AdamStep step);

// The mean squared error; NAN without samples.
double batch_trainer_measure(BatchTrainer *trainer, const Samples *samples);
