// Adam with decoupled weight decay (AdamW). The caller works out gradients; this takes the steps.
#pragma once

#include <stdint.h>

#include "base/error.h"
#include "base/numbers.h"

// Each array has `count` floats, padded with zeros to whole vectors.
typedef struct {
    size_t count;
    float *values, *mean, *variance;
} Adam;

typedef struct {
    int64_t number; // From 1.
    float rate;
    float decay; // Weight decay: the share of each value lost in a step, divided by the learning rate.
    float limit; // Values are clipped to this magnitude.
    // Added to the size of a gradient before dividing by it. Values whose gradients are smaller take smaller steps, as
    // in plain SGD, so that rare inputs do not wander.
    float damping;
} AdamStep;

// Ranges must start at a multiple of this.
enum { ADAM_BLOCK = 16 };

// All starts at zero. Free it whether or not this succeeds.
bool adam_init(Adam *adam, size_t count, Error *error);
void adam_free(Adam *adam);

// Moves the values of a range against the gradient, which is indexed, aligned and padded as they are. Threads may take
// ranges of the same step at once.
void adam_step(Adam *adam, Range range, const float gradient[], AdamStep step);

// The learning rate at `progress`, from 0 to 1: a short warm-up, then cosine decay to a hundredth.
float adam_rate(double peak, double progress);
