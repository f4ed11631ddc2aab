#include "tune/simulation/simulated_engine.h"

#include "base/numbers.h"
#include "tune/parameters/parameter_space.h"

enum { PAIRS_PER_SCORE = 4 }; // As `fit` plays by default.
// Ranges and losses are spread evenly over their logarithms.
static const double LEAST_RANGE = 8, GREATEST_RANGE = 1000, LEAST_LOSS = 0.02, GREATEST_LOSS = 2;
static const double SHARE_WITHOUT_EFFECT = 0.25;
// A real option hurts more on one side. Without that, the widest perturbations would always be the best.
static const double MAX_SKEW = 0.5, MAX_COUPLING = 0.5;
// Between equal players. It gives a match an error of 500 / sqrt(games) Elo at 95%.
static const double DRAW_RATE = 0.46;
static const double ELO_PER_LOG_ODDS = 400 / M_LN10;

static double uniform(Random *random, double low, double high) { return low + (high - low) * random_unit(random); }
static double log_uniform(Random *random, double low, double high) { return exp(uniform(random, log(low), log(high))); }

double simulated_engine_elo(const SimulatedEngine *engine, const double point[]) {
    double elo = 0, next_offset = 0;
    for (int i = engine->problem.size - 1; i >= 0; i--) {
        const OptionEffect *effect = &engine->effects[i];
        const double own_offset = (point[i] - effect->best) / effect->unit;
        const double offset = own_offset + effect->coupling * next_offset;
        elo -= (effect->loss + copysign(1, offset) * effect->skew) * offset * offset;
        next_offset = effect->loss > 0 ? own_offset : 0;
    }
    return elo;
}

// In a game pair, by the player who is that much stronger.
static double share_lost(SimulatedEngine *engine, double elo) {
    const double expected = sigmoid(elo / ELO_PER_LOG_ODDS), draws = DRAW_RATE * 4 * expected * (1 - expected);
    double lost = 0;
    for (int game = 0; game < GAMES_IN_A_PAIR; game++, engine->games++) {
        const double luck = random_unit(&engine->random);
        lost += luck < expected - draws / 2 ? 0 : luck < expected + draws / 2 ? 0.5 : 1;
    }
    return lost / GAMES_IN_A_PAIR;
}

static void score(void *context, const double points[], int count, uint64_t round, double costs[]) {
    (void)round;
    SimulatedEngine *engine = context;
    for (int i = 0; i < count; i++, points += engine->problem.size) {
        const double elo = simulated_engine_elo(engine, points) - engine->start_elo;
        costs[i] = 0;
        for (int pair = 0; pair < PAIRS_PER_SCORE; pair++) costs[i] += share_lost(engine, elo) / PAIRS_PER_SCORE;
    }
}

static void contrast(void *context, const double pairs[], int pair_count, uint64_t round, double differences[]) {
    (void)round;
    SimulatedEngine *engine = context;
    const size_t size = (size_t)engine->problem.size;
    for (int i = 0; i < pair_count; i++, pairs += 2 * size) {
        const double elo = simulated_engine_elo(engine, pairs) - simulated_engine_elo(engine, pairs + size);
        differences[i] = 2 * share_lost(engine, elo) - 1;
    }
}

// An integer, with its best value in the middle half of its range.
static void draw_option(Random *random, double spread, Dimension *dimension, OptionEffect *effect) {
    const double range = round(log_uniform(random, LEAST_RANGE, GREATEST_RANGE));
    *dimension = (Dimension){.kind = DIMENSION_INTEGER, .max = range, .step = range / STEPS_IN_A_RANGE};
    effect->unit = dimension->step;
    effect->best = round(range * uniform(random, 0.25, 0.75));
    effect->loss = random_unit(random) < SHARE_WITHOUT_EFFECT ? 0 : log_uniform(random, LEAST_LOSS, GREATEST_LOSS);
    effect->skew = effect->loss * uniform(random, -MAX_SKEW, MAX_SKEW);
    effect->coupling = uniform(random, -MAX_COUPLING, MAX_COUPLING);
    dimension->start = dimension_fit(dimension, effect->best + spread * effect->unit * random_normal(random));
}

void simulated_engine_init(SimulatedEngine *engine, int options, double spread, Random random) {
    *engine = (SimulatedEngine){
        .problem = {options, engine->dimensions, engine, .score = score, .is_noisy = true, .contrast = contrast},
        .random = random};
    double start[MAX_SIMULATED_OPTIONS] = {0};
    for (int i = 0; i < options; i++) {
        draw_option(&engine->random, spread, &engine->dimensions[i], &engine->effects[i]);
        start[i] = engine->dimensions[i].start;
    }
    engine->start_elo = simulated_engine_elo(engine, start);
}
