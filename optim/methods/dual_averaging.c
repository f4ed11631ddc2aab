#include "optim/methods/dual_averaging.h"

#include "base/numbers.h"

// The constants are tuned on `enroque-tune simulate`.
static const double MANY_DIMENSIONS = 32, MAX_BOLDNESS = 3;
// The steps moved for each unit of a z-score: always, and in addition when none of the evidence can be chance.
static const double CAUTIOUS_RATE = 0.2, CONFIDENT_RATE = 2;
// The rate grows with the z-score's square, so that one value far from its best need not wait for the others.
static const double ACCELERATION = 0.1;
// A value held at the end of its range gathers evidence without limit, and must not vouch for all the others.
static const double MAX_SQUARED_Z_SCORE = 16;
// In steps, for one update. Clear evidence tells the way, but not how far it holds.
static const double MAX_MOVE = 2;
// The answer is a polynomial-decay average of the centres. The last quarter or so counts most.
static const double AVERAGE_DECAY = 4;

double boldness_for(const Problem *problem) {
    return problem->is_noisy ? clamp_real(sqrt(MANY_DIMENSIONS / problem->size), 1, MAX_BOLDNESS) : 1;
}

size_t dual_averaging_size(const Problem *problem) {
    return state_for(sizeof(DualAveraging) + (size_t)problem->size * sizeof(DimensionEvidence));
}

void dual_averaging_start(DualAveraging *averaging, const Optimiser *optimiser) {
    for (int i = 0; i < optimiser->problem->size; i++) averaging->dimensions[i].start = optimiser->best[i];
}

static void add_evidence(DualAveraging *averaging, const Optimiser *optimiser, const double differences[]) {
    const int size = optimiser->problem->size;
    for (int pair = 0; pair < optimiser->needs.points / 2; pair++) {
        const double *first = point_at(optimiser, optimiser->points, 2 * pair), *second = first + size;
        for (int i = 0; differences[pair] != 0 && i < size; i++) {
            const double downhill = differences[pair] * (second[i] - first[i]) / optimiser->problem->dimensions[i].step;
            averaging->dimensions[i].sum += downhill;
            averaging->dimensions[i].squares += downhill * downhill;
        }
    }
}

// It is standard normal in a dimension that has no effect.
static double z_score(const DimensionEvidence *evidence) {
    return evidence->squares > 0 ? evidence->sum / sqrt(evidence->squares) : 0;
}

// James and Stein's factor: the share of the z-scores' variance that is not noise. Their chi-squared must exceed its
// mean by a standard deviation before any of it counts.
static double confidence(const DualAveraging *averaging, int size) {
    double chi_squared = 0;
    for (int i = 0; i < size; i++) chi_squared += fmin(pow(z_score(&averaging->dimensions[i]), 2), MAX_SQUARED_Z_SCORE);
    const double by_chance = size + sqrt(2.0 * size);
    return chi_squared > by_chance ? 1 - by_chance / chi_squared : 0;
}

void dual_averaging_update(DualAveraging *averaging, Optimiser *optimiser, const double differences[], double factor,
                           double centre[]) {
    const Problem *problem = optimiser->problem;
    add_evidence(averaging, optimiser, differences);
    const double scale = factor * sqrt(boldness_for(problem)), max_move = scale * MAX_MOVE;
    const double rate = scale * (CAUTIOUS_RATE + CONFIDENT_RATE * confidence(averaging, problem->size));
    const double newest_weight = AVERAGE_DECAY / (AVERAGE_DECAY + averaging->updates++);
    for (int i = 0; i < problem->size; i++) {
        const Dimension *dimension = &problem->dimensions[i];
        DimensionEvidence *evidence = &averaging->dimensions[i];
        const double z = z_score(evidence), steps = rate * z * (1 + ACCELERATION * z * z);
        const double target = evidence->start + steps * dimension->step, limit = max_move * dimension->step;
        centre[i] = dimension_clamp(dimension, clamp_real(target, centre[i] - limit, centre[i] + limit));
        evidence->average += newest_weight * (centre[i] - evidence->average);
        optimiser->best[i] = dimension_fit(dimension, evidence->average);
    }
}
