#include "tune/simulation/trial.h"

#include "tune/simulation/simulated_engine.h"

static const double ADVISED_C_ENDS_IN_A_RANGE = 20, ADVISED_R_END = 0.002;

static void declare_for_openbench(Dimension *dimension) {
    dimension->schedule = SCHEDULE_OPENBENCH;
    dimension->step = (dimension->max - dimension->min) / ADVISED_C_ENDS_IN_A_RANGE;
    dimension->rate = ADVISED_R_END;
}

bool trial_run(const Trial *trial, Tuner tuner, uint64_t run, TrialResult *result, Error *error) {
    SimulatedEngine engine;
    simulated_engine_init(&engine, trial->options, trial->spread, random_stream(trial->seed, run));
    for (int i = 0; tuner == TUNER_OPENBENCH && i < trial->options; i++) declare_for_openbench(&engine.dimensions[i]);

    Optimiser optimiser;
    const bool made = optimiser_init(&optimiser, tuner == TUNER_CMAES ? &CMAES_METHOD : &SPSA_METHOD, &engine.problem,
                                     (OptimiserSettings){.seed = random_next(&engine.random)}, error);
    while (made && engine.games < trial->games) optimiser_step(&optimiser, (double)engine.games / (double)trial->games);
    if (made)
        *result = (TrialResult){engine.start_elo, simulated_engine_elo(&engine, optimiser.best) - engine.start_elo};
    optimiser_free(&optimiser);
    return made;
}
