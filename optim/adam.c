#include "optim/adam.h"

#include <math.h>

#include "base/memory.h"
#include "base/vector.h"

static const float MEAN_MEMORY = 0.9F, VARIANCE_MEMORY = 0.999F, EPSILON = 1e-12F;
static const double RAMP_SHARE = 0.01, FIRST_RATE_SHARE = 0.1, FINAL_RATE_SHARE = 0.01;

bool adam_init(Adam *adam, size_t count, Error *error) {
    const size_t size = (count + ADAM_BLOCK - 1) / ADAM_BLOCK * ADAM_BLOCK * sizeof(float);
    *adam = (Adam){count, memory_allocate_zeroed(size), memory_allocate_zeroed(size), memory_allocate_zeroed(size)};
    return (adam->values && adam->mean && adam->variance) || FAIL(error, "out of memory");
}

void adam_free(Adam *adam) {
    memory_free(adam->values);
    memory_free(adam->mean);
    memory_free(adam->variance);
}

void adam_step(Adam *adam, Range range, const float gradient[], AdamStep step) {
    // Bias correction: both averages start at zero, which these factors make up for.
    const float mean_factor = step.rate / (1 - powf(MEAN_MEMORY, (float)step.number));
    const float variance_factor = 1 / (1 - powf(VARIANCE_MEMORY, (float)step.number));
    const float kept = 1 - step.rate * step.decay;

    for (size_t i = range.begin; i < range.end; i += F32_LANES) {
        const VectorF32 slope = *(const VectorF32 *)&gradient[i];
        VectorF32 *value = (VectorF32 *)&adam->values[i], *mean = (VectorF32 *)&adam->mean[i];
        VectorF32 *variance = (VectorF32 *)&adam->variance[i];
        *mean = vector_f32_drop_tiny(MEAN_MEMORY * *mean + (1 - MEAN_MEMORY) * slope);
        *variance = vector_f32_drop_tiny(VARIANCE_MEMORY * *variance + (1 - VARIANCE_MEMORY) * slope * slope);
        const VectorF32 change =
            mean_factor * *mean / (vector_f32_root(variance_factor * *variance) + (EPSILON + step.damping));
        *value = vector_f32_clamp(vector_f32_drop_tiny(kept * *value - change), -step.limit, step.limit);
    }
}

float adam_rate(double peak, double progress) {
    const double ramp = fmin(FIRST_RATE_SHARE + progress / RAMP_SHARE, 1),
                 wave = (1 + cos(M_PI * fmin(progress, 1))) / 2;
    return (float)(peak * ramp * (FINAL_RATE_SHARE + (1 - FINAL_RATE_SHARE) * wave));
}
