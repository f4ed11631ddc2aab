// Gradient descent by Adam as one of the methods, for problems that have a gradient.
#include <stdalign.h>

#include "optim/adam.h"
#include "optim/method.h"

// In the units of the dimensions.
static const double PEAK_RATE = 1.5;

// The one point holds the unrounded values. The method's state is Adam's two moving averages.
static MemoryNeeds needs(const Problem *problem, const OptimiserSettings *settings) {
    (void)settings;
    return (MemoryNeeds){1, 2 * (size_t)problem->size, .walks = false};
}

static void step(Optimiser *optimiser, double progress) {
    const Problem *problem = optimiser->problem;
    float *gradient = (float *)optimiser->scratch;
    problem->gradient(problem->context, optimiser->points, (uint64_t)optimiser->steps, gradient);
    optimiser->evaluations++;

    const double peak_rate = PEAK_RATE * or_one(problem->gradient_scale);
    const AdamStep settings = {optimiser->steps + 1, adam_rate(peak_rate, progress), 0, INFINITY, 0};
    double *point = optimiser->points, *means = optimiser->state, *variances = means + problem->size;
    for (int first = 0; first < problem->size; first += ADAM_BLOCK) {
        alignas(CACHE_LINE) float values[ADAM_BLOCK] = {0}, mean[ADAM_BLOCK] = {0}, variance[ADAM_BLOCK] = {0},
                                  slopes[ADAM_BLOCK] = {0};
        const int count = min_int(ADAM_BLOCK, problem->size - first);
        for (int i = 0; i < count; i++) {
            mean[i] = (float)means[first + i];
            variance[i] = (float)variances[first + i];
            slopes[i] = gradient[first + i];
        }
        // From zero, so that what comes back is the change.
        adam_step(&(Adam){ADAM_BLOCK, values, mean, variance}, (Range){0, ADAM_BLOCK}, slopes, settings);
        for (int i = 0; i < count; i++) {
            point[first + i] = dimension_clamp(&problem->dimensions[first + i], point[first + i] + values[i]);
            means[first + i] = mean[i];
            variances[first + i] = variance[i];
        }
    }
    record_answer(optimiser, point);
}

const Method ADAM_METHOD = {"adam", 1, needs, NULL, step};
