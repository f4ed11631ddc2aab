#include "tune/train/checkpoint.h"

#include <math.h>

#include "base/memory.h"

const BinaryFormat TRAINING_FORMAT = {"enroque-training", 1, "training checkpoint"};
static const size_t FILE_SIZE_LIMIT = 256 * MEBIBYTE;

bool checkpoint_save(const char *path, const TrainingProgress *reached, const Adam *adam, Error *error) {
    Buffer body = {0};
    binary_put(&body, reached->run, 8);
    binary_put(&body, (uint64_t)reached->steps, 8);
    binary_put(&body, (uint64_t)reached->epoch, 4);
    binary_put(&body, (uint64_t)reached->batch, 8);
    for (size_t i = 0; i < adam->count; i++) {
        binary_put_float(&body, adam->values[i]);
        binary_put_float(&body, adam->mean[i]);
        binary_put_float(&body, adam->variance[i]);
    }
    const bool saved = binary_save_checksummed(path, &TRAINING_FORMAT, &body, error);
    buffer_free(&body);
    return saved;
}

static bool decode(BinaryReader *body, TrainingProgress *reached, Adam *adam, Error *error) {
    if (binary_take(body, 8) != reached->run)
        return FAIL(error,
                    "it belongs to a run with other data or settings: repeat those, or delete it to start afresh");
    reached->steps = (int64_t)binary_take(body, 8);
    reached->epoch = (int32_t)binary_take(body, 4);
    reached->batch = (int64_t)binary_take(body, 8);
    bool sound = reached->steps >= 0 && reached->steps < INT64_MAX / 2 && reached->epoch >= 0 && reached->batch >= 0;
    for (size_t i = 0; i < adam->count; i++) {
        adam->values[i] = binary_take_float(body);
        adam->mean[i] = binary_take_float(body);
        adam->variance[i] = binary_take_float(body);
        sound &= isfinite(adam->values[i] + adam->mean[i] + adam->variance[i]) && adam->variance[i] >= 0;
    }
    if (!binary_is_spent(body)) return FAIL(error, "it is for a net of another shape");
    return sound || FAIL(error, "it has a value out of range");
}

bool checkpoint_is_of_another_run(const char *path, uint64_t run) {
    Buffer contents = {0};
    BinaryReader body;
    const bool differs =
        binary_load_checksummed(path, &TRAINING_FORMAT, FILE_SIZE_LIMIT, &contents, &body, &(Error){0}) &&
        binary_take(&body, 8) != run;
    buffer_free(&contents);
    return differs;
}

bool checkpoint_load(const char *path, TrainingProgress *reached, Adam *adam, Error *error) {
    Buffer contents = {0};
    BinaryReader body;
    const bool loaded = binary_load_checksummed(path, &TRAINING_FORMAT, FILE_SIZE_LIMIT, &contents, &body, error) &&
                        (decode(&body, reached, adam, error) || FAIL_IN(error, "%s", path));
    buffer_free(&contents);
    return loaded;
}
