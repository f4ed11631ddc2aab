// Trains a net.
#pragma once

#include "tune/train/model.h"

typedef struct {
    int epochs, batch_size;
    double rate, decay, lambda;
    uint64_t seed;
} Schedule;

extern const Schedule USUAL_SCHEDULE;
#define TRAINING_HELD_OUT_SHARE 0.02

typedef struct {
    const Dataset *data;
    const Net *start; // NULL for random weights.
    Schedule schedule;
    const char *path; // For the net. Its checkpoint is that with ".checkpoint" added.
} TrainingRequest;

typedef struct {
    bool finished;
    double held_out_start, held_out_end; // NAN if the data is too little to hold any out.
    double samples_per_second;
    double rounding_error; // Between the stored net's scores and the trained model's: the root of its mean square.
} TrainingSummary;

// Goes on from the checkpoint if there is one, and saves it after each epoch and when interrupted. Only a finished run
// writes the net; it then removes the checkpoint.
bool trainer_run(const TrainingRequest *request, const Workshop *workshop, TrainingSummary *summary, Error *error);
