// Both tuners use Spall's sequences, c / k^gamma and a / (A + k)^alpha, and differ in what k counts and where they fix
// c and a. The constants are their defaults.
#include "optim/methods/spsa_gains.h"

#include "optim/method.h"

enum { PAIRS_PER_ITERATION = 8, GAMES_PER_ITERATION = GAMES_IN_A_PAIR * PAIRS_PER_ITERATION };
static const double A_RATIO = 0.1; // A, as a share of the run.
static const double OPENBENCH_ALPHA = 0.602, OPENBENCH_GAMMA = 0.101;
static const double WEATHER_FACTORY_ALPHA = 0.601, WEATHER_FACTORY_GAMMA = 0.102;

static Gains gains_of(const Dimension *dimension, double c, double a) {
    const double perturbation = fmax(c, least_perturbation(dimension));
    return (Gains){perturbation, a / perturbation};
}

// It counts iterations, and fixes the sequences at the last one.
static Gains openbench_gains(const Dimension *dimension, double k, double last) {
    const double c_end = dimension->step, a_end = dimension->rate * c_end * c_end, stability = A_RATIO * last;
    return gains_of(dimension, c_end * pow(last / k, OPENBENCH_GAMMA),
                    a_end * pow((stability + last) / (stability + k), OPENBENCH_ALPHA));
}

// It counts games, and has c = a = 1 in units of the step.
static Gains weather_factory_gains(const Dimension *dimension, double k, double last) {
    return gains_of(dimension, dimension->step / pow(k, WEATHER_FACTORY_GAMMA),
                    dimension->step * dimension->step / pow(A_RATIO * last + k, WEATHER_FACTORY_ALPHA));
}

// The run's length shows only in its progress, so the first step is taken as if it were the last.
Gains imported_gains(const Dimension *dimension, int64_t pairs, double progress) {
    const double done = (double)pairs / PAIRS_PER_ITERATION, k = 1 + done,
                 last = progress > 0 ? fmax(done / progress, k) : k;
    return dimension->schedule == SCHEDULE_OPENBENCH
               ? openbench_gains(dimension, k, last)
               : weather_factory_gains(dimension, GAMES_PER_ITERATION * k, GAMES_PER_ITERATION * last);
}
