#include "optim/methods/cmaes_games.h"

#include "base/numbers.h"
#include "optim/methods/dual_averaging.h"

// The constants are tuned on `enroque-tune simulate`. Wide samples get through noise, but a cost that is steeper on one
// side biases them. So sigma falls with the game pairs played, as does the covariance's learning rate.
static const double FIRST_SIGMA = 2.5, SIGMA_DECAY = 0.1, FIRST_COVARIANCE_RATE = 0.003, PAIRS_BEFORE_DECAY = 1000;

typedef struct {
    double *mean, *log_variances;
    DualAveraging *averaging;
} Strategy;

size_t cmaes_games_state_size(const Problem *problem) {
    return 2 * (size_t)problem->size + dual_averaging_size(problem);
}

static Strategy strategy_of(const Optimiser *optimiser) {
    return (Strategy){optimiser->state, point_at(optimiser, optimiser->state, 1),
                      (DualAveraging *)point_at(optimiser, optimiser->state, 2)};
}

void cmaes_games_start(Optimiser *optimiser) {
    const Strategy strategy = strategy_of(optimiser);
    point_copy(optimiser, strategy.mean, optimiser->best);
    dual_averaging_start(strategy.averaging, optimiser);
}

// Every other pair is mirrored. That tells twice as much about the slope, but nothing about the curvature.
static void draw_normals(Optimiser *optimiser, double normals[]) {
    const int size = optimiser->problem->size;
    for (int pair = 0; pair < optimiser->needs.points / 2; pair++) {
        double *first = point_at(optimiser, normals, 2 * pair), *second = first + size;
        for (int i = 0; i < size; i++) {
            first[i] = random_normal(&optimiser->random);
            second[i] = pair % 2 ? random_normal(&optimiser->random) : -first[i];
        }
    }
}

static void place_points(Optimiser *optimiser, const Strategy *strategy, double sigma, double normals[]) {
    for (int i = 0; i < optimiser->problem->size; i++) {
        const Dimension *dimension = &optimiser->problem->dimensions[i];
        const double deviation =
            fmax(sigma * exp(strategy->log_variances[i] / 2) * dimension->step, least_perturbation(dimension));
        for (int k = 0; k < optimiser->needs.points; k++)
            point_at(optimiser, optimiser->points, k)[i] =
                dimension_fit(dimension, strategy->mean[i] + deviation * point_at(optimiser, normals, k)[i]);
    }
}

// The active rank-mu update, in its exponential form: a dimension narrows where the further sample tends to lose.
static void adapt_variances(const Optimiser *optimiser, const Strategy *strategy, double rate, double normals[],
                            const double differences[]) {
    const int size = optimiser->problem->size;
    for (int pair = 0; pair < optimiser->needs.points / 2; pair++) {
        const double *first = point_at(optimiser, normals, 2 * pair), *second = first + size;
        for (int i = 0; i < size; i++)
            strategy->log_variances[i] += rate * differences[pair] * (second[i] * second[i] - first[i] * first[i]);
    }
}

void cmaes_games_step(Optimiser *optimiser) {
    const Strategy strategy = strategy_of(optimiser);
    const double age = 1 + (double)optimiser->evaluations / PAIRS_BEFORE_DECAY;
    const double sigma = FIRST_SIGMA / pow(age, SIGMA_DECAY);
    double *normals = optimiser->scratch, *differences = point_at(optimiser, normals, optimiser->needs.points);
    draw_normals(optimiser, normals);
    place_points(optimiser, &strategy, sigma, normals);
    contrast_points(optimiser, differences);
    adapt_variances(optimiser, &strategy, FIRST_COVARIANCE_RATE / sqrt(age), normals, differences);
    dual_averaging_update(strategy.averaging, optimiser, differences, 1, strategy.mean);
}
