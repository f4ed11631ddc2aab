#include "tune/patterns/pattern_trainer.h"

#include "base/memory.h"

enum { BATCH = 4096, VALUES = PATTERN_WEIGHTS + PATTERN_STAGE_WEIGHTS };
static const float PEAK_RATE = 0.05F, DECAY = 0.001F, DAMPING = 30;

bool pattern_trainer_init(PatternTrainer *trainer, const int8_t start[PATTERN_WEIGHTS], Error *error) {
    *trainer =
        (PatternTrainer){.start = start, .gradient = memory_allocate_zeroed((VALUES + ADAM_BLOCK) * sizeof(float))};
    return adam_init(&trainer->adam, VALUES, error) && (trainer->gradient || FAIL(error, "out of memory"));
}

void pattern_trainer_free(PatternTrainer *trainer) {
    adam_free(&trainer->adam);
    memory_free(trainer->gradient);
}

// In discs.
static float weight_of(const PatternTrainer *trainer, int stage, int32_t feature) {
    const int index = stage * PATTERN_STAGE_WEIGHTS + feature;
    return (float)trainer->start[index] / PATTERN_UNITS_PER_DISC + trainer->adam.values[index] +
           trainer->adam.values[PATTERN_WEIGHTS + feature];
}

static float miss_of(const PatternTrainer *trainer, const PatternSample *sample, int32_t features[PATTERN_FEATURES]) {
    const int stage = patterns_stage(sample->discs);
    patterns_find_features(sample->discs, features);
    float miss = -sample->label;
    for (int i = 0; i < PATTERN_FEATURES; i++) miss += weight_of(trainer, stage, features[i]);
    return miss;
}

// The mirror image gets the same gradient, which keeps the weights symmetric.
static void add_gradient(PatternTrainer *trainer, const PatternSample *sample) {
    int32_t features[2 * PATTERN_FEATURES];
    const float miss = miss_of(trainer, sample, features);
    patterns_find_features(disc_pair_transposed(sample->discs), features + PATTERN_FEATURES);
    float *of_stage = trainer->gradient + (size_t)patterns_stage(sample->discs) * PATTERN_STAGE_WEIGHTS;
    for (size_t i = 0; i < COUNT_OF(features); i++) {
        of_stage[features[i]] += miss;
        trainer->gradient[PATTERN_WEIGHTS + features[i]] += miss;
    }
}

void pattern_trainer_learn(PatternTrainer *trainer, const PatternSample samples[], size_t count, size_t draws,
                           Random *random) {
    for (size_t drawn = 0; drawn < draws; drawn += BATCH) {
        memset(trainer->gradient, 0, VALUES * sizeof(float));
        for (size_t i = 0; i < min_size(BATCH, draws - drawn); i++)
            add_gradient(trainer, &samples[random_index(random, count)]);
        const AdamStep step = {++trainer->steps, adam_rate(PEAK_RATE, (double)drawn / (double)draws), DECAY,
                               GRID_SQUARES, DAMPING};
        adam_step(&trainer->adam, (Range){0, VALUES}, trainer->gradient, step);
    }
}

double pattern_trainer_error(const PatternTrainer *trainer, const PatternSample samples[], size_t count) {
    double sum = 0;
    for (size_t i = 0; i < count; i++) {
        const double miss = miss_of(trainer, &samples[i], (int32_t[PATTERN_FEATURES]){0});
        sum += miss * miss;
    }
    return sqrt(sum / (double)count);
}

void pattern_trainer_quantise(const PatternTrainer *trainer, int8_t weights[PATTERN_WEIGHTS]) {
    for (int stage = 0; stage < PATTERN_STAGES; stage++)
        for (int32_t feature = 0; feature < PATTERN_STAGE_WEIGHTS; feature++)
            *weights++ = (int8_t)clamp_int((int)lroundf(weight_of(trainer, stage, feature) * PATTERN_UNITS_PER_DISC),
                                           -INT8_MAX, INT8_MAX);
}
