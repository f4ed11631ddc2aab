// Simulated annealing: try random neighbours, and accept a loss of d with probability exp(-d / T) while T falls.
#include "base/numbers.h"
#include "optim/walker.h"

enum { TRIES_AT_A_TEMPERATURE = 4, GAUGING_PROBES = 32, GAUGING_PROBES_A_DIMENSION = 4 };
// The first temperature is a share of the typical change in cost, for a problem of one dimension. With more dimensions
// it is lower, since each adds its own noise. The last temperature is a share of the first.
static const double FIRST_HEAT = 2, LAST_HEAT = 1e-3;

typedef struct {
    double first_temperature;
} MethodState;

static MemoryNeeds needs(const Problem *problem, const OptimiserSettings *settings) {
    (void)problem, (void)settings;
    return (MemoryNeeds){1, state_for(sizeof(MethodState)), .walks = true};
}

// The geometric mean of the changes that moves make, which a few huge ones do not sway; 0 if none makes any.
static double typical_change(Optimiser *optimiser) {
    Probe probes[GAUGING_PROBES];
    const int count = min_int(GAUGING_PROBES, GAUGING_PROBES_A_DIMENSION * optimiser->problem->size);
    for (int i = 0; i < count; i++)
        if (!neighbour_draw(optimiser, 0, &probes[i])) return 0;
    walkers_probe(optimiser, probes, count);
    double logarithms = 0, changes = 0;
    for (int i = 0; i < count; i++) {
        const double change = fabs(probes[i].cost - optimiser->costs[0]);
        if (change == 0 || change > WORST_COST / 2) continue;
        logarithms += log(change);
        changes++;
    }
    return changes > 0 ? exp(logarithms / changes) : 0;
}

static double heat(Cooling cooling, double progress) {
    switch (cooling) {
    case COOLING_LINEAR: return 1 + (LAST_HEAT - 1) * progress;
    case COOLING_INVERSE: return 1 / (1 + (1 / LAST_HEAT - 1) * progress);
    default: return fade(1, LAST_HEAT, progress);
    }
}

static void step(Optimiser *optimiser, double progress) {
    MethodState *state = (MethodState *)optimiser->state;
    if (state->first_temperature == 0)
        state->first_temperature = typical_change(optimiser) * FIRST_HEAT / optimiser->problem->size;

    const double temperature = state->first_temperature * heat(optimiser->settings.cooling, progress);
    Probe probe;
    for (int tries = 0; tries < TRIES_AT_A_TEMPERATURE && neighbour_draw(optimiser, 0, &probe); tries++) {
        walkers_probe(optimiser, &probe, 1);
        const double bearable_loss = -temperature * log(1 - random_unit(&optimiser->random));
        if (probe.cost - optimiser->costs[0] <= bearable_loss) walker_move(optimiser, &probe);
    }
}

const Method ANNEAL_METHOD = {"anneal", 1, needs, NULL, step};
