#include "tune/commands/validation_flag.h"

#include "base/files/file.h"
#include "tune/train/validation.h"

bool validation_flag_read(const Job *job, const char *const training_paths[], int path_count, Samples *samples) {
    const char *path = arguments_text(job->arguments, "validate", NULL);
    for (int i = 0; path && i < path_count; i++)
        if (file_is_same(path, training_paths[i]))
            return FAIL(job->error, "%s: --validate needs positions that are not among the training data", path);
    return validation_load(samples, path, job->work_context.warnings, job->error);
}
