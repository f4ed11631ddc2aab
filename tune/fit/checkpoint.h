// Tuning checkpoints (docs/formats.md). Each names its parameters, so that it resumes in a release that has more.
#pragma once

#include "tune/fit/run.h"

extern const FileFormat TUNING_FORMAT;

bool tuning_checkpoint_save(const Run *run, const RunRequest *request, const Objective *objective, Error *error);

// For a run that has just been set up with that request. It fails if the checkpoint is another run's.
bool tuning_checkpoint_load(Run *run, const RunRequest *request, const Objective *objective, Error *error);

// Appends the names of Enroque's own values that the run was started with, if its `--only` was `names`. They are split
// by commas. It appends nothing if the file is no such checkpoint.
void tuning_checkpoint_names(Buffer *out, const char *path, const char *names);

// Whether its run was started by a release that wrote version 1 or 2. Such a run keeps the defaults of that release.
bool tuning_checkpoint_began_before_v3(const char *path);
