// The NNUE trainer.
#pragma once

#include "tune/train/float_network.h"
#include "tune/train/recipe.h"

typedef struct {
    const Dataset *data;
    Samples validation;   // It may be empty.
    const Network *start; // NULL for random weights.
    bool start_is_built_in;
    NetworkShape shape; // It may be larger than the start's.
    Schedule schedule;
    Recipe defaults;       // What the schedule and the labels would be without flags. The checkpoint keeps it.
    bool keeps_scale;      // Whether the result is scaled to give scores of the start's mean size. It needs a start.
    const char *path;      // For the net.
    Network **result;      // Optional. It receives the finished net, to be freed with `memory_free`.
    bool may_start_afresh; // Whether another run's checkpoint is replaced. Otherwise it is an error.
} TrainingRequest;

typedef struct {
    bool finished;
    double held_out_start, held_out_end;     // NAN if the data is too little to hold any out.
    double validation_start, validation_end; // NAN without validation samples, or without that net.
    double samples_per_second;
    double rounding_error; // Between the stored net's scores and the floating-point one's: the root of its mean square.
} TrainingSummary;

// Whether the shape can be run, and the start can grow into it.
bool trainer_check_shape(NetworkShape shape, const Network *start, Error *error);

// The net's path with ".checkpoint" added. It is empty for a pipe or a device, which has no place beside it.
Buffer trainer_checkpoint_path(const char *net_path);

// Goes on from the checkpoint if there is one, and saves it after each epoch and when interrupted. Only a finished run
// writes the net; it then removes the checkpoint. A file of another kind in the checkpoint's place is replaced.
bool trainer_run(const TrainingRequest *request, const WorkContext *work_context, TrainingSummary *summary,
                 Error *error);
