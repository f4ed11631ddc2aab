#include "tune/fit/gradient.h"

#include "base/memory.h"
#include "base/progress.h"
#include "optim/adam.h"

// A small set still needs many steps, since each moves a weight by about the rate at most.
enum { BATCH_SIZE = 8192, FEWEST_STEPS = 3000 };
static const double PEAK_RATE = 1.5;

typedef struct {
    const GradientFit *fit;
    const float *start;
    Adam adam;
    int threads;
    float *gradients; // One padded run for each thread.
    Range batch;
} Descent;

static float *gradient_of(const Descent *descent, int member) {
    return descent->gradients + (size_t)member * adam_padded(LINEAR_VALUE_COUNT);
}

static void find_gradient_share(void *context, int member) {
    const Descent *descent = context;
    const Range share = range_share(descent->batch.end - descent->batch.begin, member, descent->threads);
    memset(gradient_of(descent, member), 0, LINEAR_VALUE_COUNT * sizeof(float));
    traces_add_gradient(descent->fit->training,
                        (Range){descent->batch.begin + share.begin, descent->batch.begin + share.end},
                        descent->adam.values, gradient_of(descent, member));
}

static void take_step(Descent *descent, Pool *pool, AdamStep step) {
    pool_run(pool, find_gradient_share, descent);
    float *gradient = gradient_of(descent, 0);
    for (int i = 0; i < LINEAR_VALUE_COUNT; i++) {
        for (int member = 1; member < descent->threads; member++) gradient[i] += gradient_of(descent, member)[i];
        gradient[i] /= (float)(descent->batch.end - descent->batch.begin);
        gradient[i] += 2 * (float)descent->fit->stiffness * (descent->adam.values[i] - descent->start[i]);
    }
    adam_step(&descent->adam, (Range){0, LINEAR_VALUE_COUNT}, gradient, step);
}

static void descend(Descent *descent, const Workshop *workshop) {
    const size_t count = descent->fit->training->count;
    const int batches = (int)((count + BATCH_SIZE - 1) / BATCH_SIZE);
    const int64_t steps = max_int64((int64_t)batches * descent->fit->epochs, FEWEST_STEPS);
    Progress progress = progress_start(workshop->log);
    for (int64_t step = 0; step < steps && !workshop_interrupted(workshop); step++) {
        const double share = (double)step / (double)steps;
        descent->batch = range_share(count, (int)(step % batches), batches);
        take_step(descent, workshop->pool, (AdamStep){step + 1, adam_rate(PEAK_RATE, share), 0, WEIGHT_LIMIT});
        progress_show(&progress, share, "adam: %.0f%% of the steps", 100 * share);
    }
    progress_clear(&progress);
}

bool gradient_fit(const GradientFit *fit, float values[LINEAR_VALUE_COUNT], const Workshop *workshop, Error *error) {
    Descent descent = {.fit = fit, .start = values, .threads = pool_size(workshop->pool)};
    descent.gradients =
        memory_allocate_zeroed((size_t)descent.threads * adam_padded(LINEAR_VALUE_COUNT) * sizeof(float));
    const bool ready =
        adam_init(&descent.adam, LINEAR_VALUE_COUNT, error) && (descent.gradients || FAIL(error, "out of memory"));
    if (ready) {
        memcpy(descent.adam.values, values, LINEAR_VALUE_COUNT * sizeof(float));
        descend(&descent, workshop);
        memcpy(values, descent.adam.values, LINEAR_VALUE_COUNT * sizeof(float));
    }
    adam_free(&descent.adam);
    memory_free(descent.gradients);
    return ready;
}
