// The flag that names a validation set.
#pragma once

#include "tune/commands/commands.h"

#define FLAG_VALIDATE                                                                                                  \
    FLAG_INPUT("validate", "FILE", "labelled positions to report the error on, and never to learn from")

// The samples are none without the flag. The file must not be among the training data. Free the items whether or not
// this succeeds.
bool validation_flag_read(const Job *job, const char *const training_paths[], int path_count, Samples *samples);
