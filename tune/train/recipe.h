// The settings of a training run, and their defaults.
#pragma once

#include "eval/nnue/shape.h"
#include "tune/data/td_lambda.h"

typedef struct {
    int epochs, batch_size;
    double rate, decay, lambda;
    uint64_t seed;
    double damping; // Adam's, for a batch of the default size. It also brings a longer warm-up, and a default rate that
                    // is shared among the epochs.
} Schedule;

typedef struct {
    Schedule schedule;
    TdLambda td;
    bool holds_out_records; // See DataRequest.
} Recipe;

enum { DEFAULT_BATCH_SIZE = 4096 };
#define TRAINING_HELD_OUT_SHARE 0.02

extern const NetworkShape DEFAULT_SHAPE;

// For random weights, and for a net that has learnt from far more data than it is now given.
extern const Recipe FROM_SCRATCH, FINE_TUNING;
