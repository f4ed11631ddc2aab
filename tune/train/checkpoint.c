#include "tune/train/checkpoint.h"

#include <math.h>

#include "base/memory.h"

const FileFormat TRAINING_FORMAT = {"enroque-training", 2, .description = "training checkpoint"};
static const size_t FILE_SIZE_LIMIT = 256 * MEBIBYTE;

enum { LARGEST_SETTING = 10000000 };

static void put_defaults(Buffer *body, const TrainingDefaults *defaults) {
    const Schedule *schedule = &defaults->recipe.schedule;
    const TdLambda *td = &defaults->recipe.td;
    const double shares[] = {schedule->rate,    schedule->decay, schedule->lambda,
                             schedule->damping, td->lambda,      td->mistake_share};
    binary_put(body, defaults->input_sets, 3);
    binary_put(body, defaults->recipe.holds_out_records, 1);
    binary_put(body, (uint64_t)schedule->epochs, 4);
    binary_put(body, (uint64_t)schedule->batch_size, 4);
    for (size_t i = 0; i < COUNT_OF(shares); i++) binary_put_double(body, shares[i]);
}

// Version 1 had one recipe for all runs, and no later input sets. False if a value is out of range.
static bool take_defaults(const Buffer *contents, BinaryReader *body, TrainingDefaults *defaults) {
    defaults->recipe = FROM_SCRATCH;
    defaults->recipe.holds_out_records = true;
    defaults->input_sets &= INPUTS_PIECES | INPUTS_HANDCRAFTED;
    if (binary_version(buffer_text(contents)) == 1) return true;

    Schedule *schedule = &defaults->recipe.schedule;
    TdLambda *td = &defaults->recipe.td;
    double *const shares[] = {&schedule->rate,    &schedule->decay, &schedule->lambda,
                              &schedule->damping, &td->lambda,      &td->mistake_share};
    defaults->input_sets = (unsigned)binary_take(body, 3);
    defaults->recipe.holds_out_records = binary_take(body, 1);
    const uint64_t epochs = binary_take(body, 4), batch_size = binary_take(body, 4);
    schedule->epochs = (int)epochs;
    schedule->batch_size = (int)batch_size;
    bool sound = defaults->input_sets & INPUTS_PIECES && epochs <= LARGEST_SETTING && batch_size <= LARGEST_SETTING;
    for (size_t i = 0; i < COUNT_OF(shares); i++) {
        *shares[i] = binary_take_double(body);
        sound &= *shares[i] >= 0 && *shares[i] <= LARGEST_SETTING;
    }
    return sound;
}

bool checkpoint_save(const char *path, const TrainingProgress *reached, const TrainingDefaults *defaults,
                     const Adam *adam, Error *error) {
    Buffer body = {0};
    binary_put(&body, reached->run, 8);
    put_defaults(&body, defaults);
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

static bool decode(const Buffer *contents, BinaryReader *body, TrainingProgress *reached, Adam *adam, Error *error) {
    if (binary_take(body, 8) != reached->run)
        return FAIL(error,
                    "it belongs to a run with other data or settings: repeat those, or delete it to start afresh");
    bool sound = take_defaults(contents, body, &(TrainingDefaults){0});
    reached->steps = (int64_t)binary_take(body, 8);
    reached->epoch = (int32_t)binary_take(body, 4);
    reached->batch = (int64_t)binary_take(body, 8);
    sound &= reached->steps >= 0 && reached->steps < INT64_MAX / 2 && reached->epoch >= 0 && reached->batch >= 0;
    for (size_t i = 0; i < adam->count; i++) {
        adam->values[i] = binary_take_float(body);
        adam->mean[i] = binary_take_float(body);
        adam->variance[i] = binary_take_float(body);
        sound &= isfinite(adam->values[i] + adam->mean[i] + adam->variance[i]) && adam->variance[i] >= 0;
    }
    if (!binary_is_spent(body)) return FAIL(error, "it is for a net of another shape");
    return sound || FAIL(error, "it has a value out of range");
}

void checkpoint_read_defaults(const char *path, TrainingDefaults *defaults) {
    Buffer contents = {0};
    BinaryReader body;
    TrainingDefaults stored = *defaults;
    if (binary_load_checksummed(path, &TRAINING_FORMAT, FILE_SIZE_LIMIT, &contents, &body, &(Error){0})) {
        binary_take(&body, sizeof(uint64_t)); // The run.
        if (take_defaults(&contents, &body, &stored)) *defaults = stored;
    }
    buffer_free(&contents);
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
                        (decode(&contents, &body, reached, adam, error) || FAIL_IN(error, "%s", path));
    buffer_free(&contents);
    return loaded;
}
