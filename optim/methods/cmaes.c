// The covariance matrix adaptation evolution strategy (CMA-ES), as in Hansen's tutorial of 2016, with its negative
// weights. It samples a normal distribution, and moves and shapes that toward the better samples. Restarts double the
// population (IPOP). The diagonal form is Ros and Hansen's sep-CMA-ES. Games have a form of their own, in
// cmaes_games.c.
//
// Coordinates are in the dimensions' steps. They are unbounded, and are reflected into the ranges to be scored.
#include "base/numbers.h"
#include "optim/method.h"
#include "optim/methods/cmaes_games.h"
#include "optim/methods/gaussian.h"
#include "optim/population.h"

enum { MAX_FULL_SIZE = 100, MAX_GROWTH = 8 };
static const double FIRST_SIGMA = 3, LEAST_DEVIATION = 1e-12;
// In whole numbers. A narrower distribution would stop trying an integer's neighbours.
static const double LEAST_INTEGER_DEVIATION = 0.2;
// Noise shows in how often two points keep their order when they are scored again: a half is pure chance.
static const double AGREEMENT_MEMORY = 0.15, NOISY_BELOW = 0.7, CLEAR_ABOVE = 0.9, POPULATION_STEP = 1.15,
                    NOISE_SIGMA_STEP = 1.02;
static const double AVERAGED_FROM = 0.5;

// The vectors are the mean, the two evolution paths and the averaged answer. Then come the covariance and its factor.
typedef struct {
    double sigma, population, restarts, generations;
    double lowest_cost, stale_generations; // Since the last restart.
    double agreement, averaged;
    double vectors[];
} MethodState;

typedef struct {
    Optimiser *optimiser;
    MethodState *state;
    int size, population, parents;
    double *mean, *sigma_path, *covariance_path, *average;
    Gaussian shape;
    double weights[MAX_POINTS];
    double effective_parents, sigma_rate, damping, path_rate, rank_one_rate, rank_mu_rate;
} Strategy;

static bool is_diagonal(const Problem *problem, const OptimiserSettings *settings) {
    return settings->diagonal || problem->size > MAX_FULL_SIZE;
}

static bool is_noisy(const Problem *problem) { return problem->is_noisy || problem->scores_samples; }

static int first_population(const Problem *problem, const OptimiserSettings *settings) {
    return settings->population ? max_int(settings->population, 4) : 4 + (int)(3 * log(problem->size));
}

static MemoryNeeds needs(const Problem *problem, const OptimiserSettings *settings) {
    const size_t matrix = gaussian_matrix_size(problem->size, is_diagonal(problem, settings));
    const size_t state = state_for(sizeof(MethodState)) + 4 * (size_t)problem->size + 2 * matrix;
    const int points = min_int(MAX_GROWTH * first_population(problem, settings), MAX_POINTS);
    return problem->contrast ? (MemoryNeeds){points, cmaes_games_state_size(problem), .former_state = state}
                             : (MemoryNeeds){points, .state = state};
}

// The better half get positive weights that sum to 1. The negative ones are as large as keeps the covariance positive.
static void set_rates(Strategy *strategy) {
    double sums[2] = {0}, squares[2] = {0};
    for (int rank = 0; rank < strategy->population; rank++) {
        const double weight = strategy->weights[rank] = log((strategy->population + 1) / 2.0) - log(rank + 1);
        sums[rank >= strategy->parents] += fabs(weight);
        squares[rank >= strategy->parents] += weight * weight;
    }
    const double n = strategy->size, mu = sums[0] * sums[0] / squares[0], negative_mu = sums[1] * sums[1] / squares[1];
    const double haste = strategy->shape.is_diagonal ? (n + 2) / 3 : 1;
    strategy->effective_parents = mu;
    strategy->sigma_rate = (mu + 2) / (n + mu + 5);
    strategy->damping = 1 + 2 * fmax(sqrt((mu - 1) / (n + 1)) - 1, 0) + strategy->sigma_rate;
    strategy->path_rate = (4 + mu / n) / (n + 4 + 2 * mu / n);
    const double one = strategy->rank_one_rate = haste * 2 / (pow(n + 1.3, 2) + mu);
    const double many = strategy->rank_mu_rate = fmin(haste * 2 * (mu - 1.75 + 1 / mu) / (pow(n + 2, 2) + mu), 1 - one);
    const double negative_sum =
        fmin(fmin(1 + one / many, 1 + 2 * negative_mu / (mu + 2)), (1 - one - many) / (n * many));
    for (int rank = 0; rank < strategy->population; rank++)
        strategy->weights[rank] *= rank < strategy->parents ? 1 / sums[0] : negative_sum / sums[1];
}

static Strategy strategy_of(Optimiser *optimiser) {
    MethodState *state = (MethodState *)optimiser->state;
    const int size = optimiser->problem->size;
    const bool diagonal = is_diagonal(optimiser->problem, &optimiser->settings);
    double *covariance = point_at(optimiser, state->vectors, 4);
    Strategy strategy = {.optimiser = optimiser,
                         .state = state,
                         .size = size,
                         .population = (int)clamp_real(state->population, 4, optimiser->needs.points),
                         .mean = state->vectors,
                         .sigma_path = point_at(optimiser, state->vectors, 1),
                         .covariance_path = point_at(optimiser, state->vectors, 2),
                         .average = point_at(optimiser, state->vectors, 3),
                         .shape = {size, diagonal, covariance, covariance + gaussian_matrix_size(size, diagonal)}};
    strategy.parents = strategy.population / 2;
    set_rates(&strategy);
    return strategy;
}

// Starts afresh, round the answer so far.
static void reset(Optimiser *optimiser, double population) {
    MethodState *state = (MethodState *)optimiser->state;
    *state = (MethodState){.sigma = FIRST_SIGMA,
                           .population = fmin(population, optimiser->needs.points),
                           .restarts = state->restarts,
                           .lowest_cost = WORST_COST,
                           .agreement = NOISY_BELOW};
    const Strategy strategy = strategy_of(optimiser);
    for (int i = 0; i < strategy.size; i++) {
        strategy.mean[i] = optimiser->best[i] / optimiser->problem->dimensions[i].step;
        strategy.sigma_path[i] = strategy.covariance_path[i] = 0;
    }
    gaussian_reset(&strategy.shape);
}

static void start(Optimiser *optimiser) {
    if (optimiser->problem->contrast)
        cmaes_games_start(optimiser);
    else
        reset(optimiser, first_population(optimiser->problem, &optimiser->settings));
}

// An integer's ends get as wide a share as its other values.
static double reflect(const Dimension *dimension, double coordinate) {
    const double edge = dimension->kind == DIMENSION_REAL ? 0 : 0.5, value = coordinate * dimension->step;
    const double low = dimension->min - edge, high = dimension->max + edge;
    return value >= low && value <= high ? value : low + fabs(remainder(value - low, 2 * (high - low)));
}

// Fills the optimiser's points, each one's displacement from the mean, and its squared length before it was shaped.
static void sample(const Strategy *strategy, double displacements[], double lengths[]) {
    Optimiser *optimiser = strategy->optimiser;
    for (int k = 0; k < strategy->population; k++) {
        double *displacement = point_at(optimiser, displacements, k),
               *point = point_at(optimiser, optimiser->points, k);
        lengths[k] = gaussian_draw(&strategy->shape, &optimiser->random, displacement);
        for (int i = 0; i < strategy->size; i++) {
            const Dimension *dimension = &optimiser->problem->dimensions[i];
            point[i] = dimension_fit(dimension,
                                     reflect(dimension, strategy->mean[i] + strategy->state->sigma * displacement[i]));
        }
    }
}

// Moves the mean, the paths and sigma. Says whether the covariance's path was stalled, as it is while sigma catches up.
static bool follow(const Strategy *strategy, double move[]) {
    MethodState *state = strategy->state;
    const double n = strategy->size, rate = strategy->sigma_rate, path_rate = strategy->path_rate;
    double *whitened = move + strategy->size, squares = 0;
    gaussian_whiten(&strategy->shape, move, whitened);
    for (int i = 0; i < strategy->size; i++) {
        strategy->mean[i] += state->sigma * move[i];
        strategy->sigma_path[i] =
            (1 - rate) * strategy->sigma_path[i] + sqrt(rate * (2 - rate) * strategy->effective_parents) * whitened[i];
        squares += strategy->sigma_path[i] * strategy->sigma_path[i];
    }
    const double length = sqrt(squares) / (sqrt(n) * (1 - 1 / (4 * n) + 1 / (21 * n * n))); // Over that of chance.
    state->sigma *= exp(fmin(rate / strategy->damping * (length - 1), 1));
    const bool stalls = length / sqrt(1 - pow(1 - rate, 2 * ++state->generations)) >= 1.4 + 2 / (n + 1);
    for (int i = 0; i < strategy->size; i++)
        strategy->covariance_path[i] =
            (1 - path_rate) * strategy->covariance_path[i] +
            !stalls * sqrt(path_rate * (2 - path_rate) * strategy->effective_parents) * move[i];
    return stalls;
}

static void adapt(const Strategy *strategy, double displacements[], const double lengths[], const int order[]) {
    const Optimiser *optimiser = strategy->optimiser;
    double *move = point_at(optimiser, displacements, strategy->population), weight_sum = 0;
    for (int i = 0; i < strategy->size; i++) {
        move[i] = 0;
        for (int rank = 0; rank < strategy->parents; rank++)
            move[i] += strategy->weights[rank] * point_at(optimiser, displacements, order[rank])[i];
    }
    const double lost = follow(strategy, move) ? strategy->path_rate * (2 - strategy->path_rate) : 0;

    for (int rank = 0; rank < strategy->population; rank++) weight_sum += strategy->weights[rank];
    gaussian_scale(&strategy->shape, 1 + strategy->rank_one_rate * (lost - 1) - strategy->rank_mu_rate * weight_sum);
    gaussian_add(&strategy->shape, strategy->rank_one_rate, strategy->covariance_path);
    for (int rank = 0; rank < strategy->population; rank++) {
        const double weight =
            strategy->weights[rank] * (rank < strategy->parents ? 1 : strategy->size / lengths[order[rank]]);
        gaussian_add(&strategy->shape, strategy->rank_mu_rate * weight,
                     point_at(optimiser, displacements, order[rank]));
    }
}

// Keeps each deviation within what its dimension can use, and returns the greatest.
static double limit_deviations(const Strategy *strategy) {
    const double sigma = strategy->state->sigma;
    double greatest = 0;
    for (int i = 0; i < strategy->size; i++) {
        const Dimension *dimension = &strategy->optimiser->problem->dimensions[i];
        const double least = dimension->kind == DIMENSION_REAL ? 0 : LEAST_INTEGER_DEVIATION;
        const double unit = sigma * dimension->step, most = (dimension->max - dimension->min) / 3;
        greatest = fmax(greatest, sigma * gaussian_limit(&strategy->shape, i, least / unit, most / unit));
    }
    return greatest;
}

// While noise hides the order of the points, more of them must vote, and they must lie further apart.
static void handle_noise(const Strategy *strategy) {
    Optimiser *optimiser = strategy->optimiser;
    const Problem *problem = optimiser->problem;
    MethodState *state = strategy->state;
    double again[2];
    problem->score(problem->context, optimiser->points, 2, ~(uint64_t)optimiser->steps, again);
    optimiser->evaluations += 2;
    const double product = (again[0] - again[1]) * (optimiser->costs[0] - optimiser->costs[1]);
    state->agreement += AGREEMENT_MEMORY * ((product > 0 ? 1 : product < 0 ? 0 : 0.5) - state->agreement);
    if (state->agreement > CLEAR_ABOVE)
        state->population = fmax(state->population / POPULATION_STEP, first_population(problem, &optimiser->settings));
    if (state->agreement >= NOISY_BELOW) return;
    state->population = fmin(state->population * POPULATION_STEP, optimiser->needs.points);
    state->sigma *= NOISE_SIGMA_STEP;
}

// Noise makes the mean wander, so the later ones are averaged for as long as it dominates.
static void answer_with_mean(const Strategy *strategy, double progress) {
    MethodState *state = strategy->state;
    state->averaged = progress < AVERAGED_FROM || state->agreement > CLEAR_ABOVE ? 1 : state->averaged + 1;
    for (int i = 0; i < strategy->size; i++)
        strategy->average[i] +=
            (reflect(&strategy->optimiser->problem->dimensions[i], strategy->mean[i]) - strategy->average[i]) /
            state->averaged;
    record_answer(strategy->optimiser, strategy->average);
}

static bool has_stagnated(const Strategy *strategy, double lowest_cost) {
    MethodState *state = strategy->state;
    state->stale_generations = lowest_cost < state->lowest_cost ? 0 : state->stale_generations + 1;
    state->lowest_cost = fmin(state->lowest_cost, lowest_cost);
    return state->stale_generations > 20 + 60.0 * strategy->size / strategy->population;
}

static void step_by_ranks(Optimiser *optimiser, double progress) {
    const bool noisy = is_noisy(optimiser->problem);
    if (optimiser->steps == 0 && !noisy) {
        score_points(optimiser, optimiser->best, 1, &optimiser->best_cost);
        return;
    }
    const Strategy strategy = strategy_of(optimiser);
    double lengths[MAX_POINTS];
    int order[MAX_POINTS] = {0};
    sample(&strategy, optimiser->scratch, lengths);
    score_points(optimiser, optimiser->points, strategy.population, optimiser->costs);
    population_rank(&(Population){.count = strategy.population, .costs = optimiser->costs}, order);
    adapt(&strategy, optimiser->scratch, lengths, order);
    if (noisy) {
        handle_noise(&strategy);
        answer_with_mean(&strategy, progress);
        optimiser->best_cost = optimiser->costs[order[strategy.parents]];
    } else {
        offer_answer(optimiser, point_at(optimiser, optimiser->points, order[0]), optimiser->costs[order[0]]);
    }

    const bool goes_on = limit_deviations(&strategy) > LEAST_DEVIATION && strategy.state->sigma < WORST_COST &&
                         gaussian_factorise(&strategy.shape) &&
                         (noisy || !has_stagnated(&strategy, optimiser->costs[order[0]]));
    if (goes_on) return;
    optimiser->finished = strategy.state->restarts++ >= (double)optimiser->settings.restarts;
    reset(optimiser, 2 * strategy.state->population);
}

static void step(Optimiser *optimiser, double progress) {
    if (optimiser->problem->contrast)
        cmaes_games_step(optimiser);
    else
        step_by_ranks(optimiser, progress);
}

const Method CMAES_METHOD = {"cmaes", 0, needs, start, step};
