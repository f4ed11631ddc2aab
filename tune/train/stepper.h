// Takes a net's training steps on all threads: each finds the gradient of its share of a batch, then updates its share
// of the weights.
#pragma once

#include "optim/adam.h"
#include "tune/train/model.h"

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
    Adam adam;
    Model *gradients; // One for each thread.

    Batch batch;
    const AdamStep *step;
    double errors[MAX_THREADS];
} Stepper;

static inline size_t blocks_in(const Samples *samples) { return (samples->count + BLOCK_SAMPLES - 1) / BLOCK_SAMPLES; }
static inline Model *stepper_model(const Stepper *stepper) { return (Model *)stepper->adam.values; }

// Free it whether or not this succeeds.
bool stepper_init(Stepper *stepper, Pool *pool, double lambda, Error *error);
void stepper_free(Stepper *stepper);

// Returns the batch's summed squared error before the step.
double stepper_step(Stepper *stepper, Batch batch, AdamStep step);

// The mean squared error; NAN without samples.
double stepper_measure(Stepper *stepper, const Samples *samples);
