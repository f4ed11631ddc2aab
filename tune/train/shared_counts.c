#include "tune/train/shared_counts.h"

// So few parameters are seen so often that they can learn faster than the rest.
static const float STEP_GAIN = 3, SLOPE_GAIN = 2;

static int place_of(int row, int size, int phase) { return (row * COUNT_SIZES + size) * COUNT_PHASES + phase; }

void shared_counts_gather(float shared_slopes[], const float weight_slopes[]) {
    for (int row = 0; row < COUNT_ROWS; row++)
        for (int phase = 0; phase < COUNT_PHASES; phase++) {
            float from_here_up = 0, of_slope = 0;
            for (int size = COUNT_SIZES - 1; size > 0; size--) {
                from_here_up += weight_slopes[place_of(row, size, phase)];
                shared_slopes[place_of(row, size, phase)] = from_here_up;
                of_slope += from_here_up;
            }
            shared_slopes[place_of(row, 0, phase)] = of_slope;
        }
}

void shared_counts_fold(float changes[], float weights[]) {
    for (int row = 0; row < COUNT_ROWS; row++)
        for (int phase = 0; phase < COUNT_PHASES; phase++) {
            float change = 0;
            for (int size = 1; size < COUNT_SIZES; size++) {
                change +=
                    STEP_GAIN * changes[place_of(row, size, phase)] + SLOPE_GAIN * changes[place_of(row, 0, phase)];
                weights[place_of(row, size, phase)] += change;
            }
        }
    memset(changes, 0, SHARED_COUNTS_SIZE * sizeof *changes);
}
