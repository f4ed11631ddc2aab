// The state of a training run, on disk (docs/formats.md).
#pragma once

#include "base/files/binary.h"
#include "optim/adam.h"
#include "tune/train/recipe.h"

extern const FileFormat TRAINING_FORMAT;

typedef struct {
    uint64_t run;  // A fingerprint of the settings, the data and the starting net.
    int64_t steps; // Taken in all.
    int epoch;
    int64_t batch; // The next, within the epoch.
} TrainingProgress;

// What a run took for granted. A resumed run takes it from here, since an upgrade may have changed it.
typedef struct {
    Recipe recipe; // Before any flag.
    unsigned input_sets;
} TrainingDefaults;

bool checkpoint_save(const char *path, const TrainingProgress *reached, const TrainingDefaults *defaults,
                     const Adam *adam, Error *error);

// These two pass over a file that cannot be read, so that loading it names the cause.
void checkpoint_read_defaults(const char *path, TrainingDefaults *defaults);
bool checkpoint_is_of_another_run(const char *path, uint64_t run);

// The progress's `run` must be the file's.
bool checkpoint_load(const char *path, TrainingProgress *reached, Adam *adam, Error *error);
