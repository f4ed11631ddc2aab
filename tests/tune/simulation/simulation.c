#include "tests/support/tuning.h"
#include "tune/match/stats.h"
#include "tune/simulation/simulated_engine.h"
#include "tune/simulation/trial.h"

enum { RUNS = 8, GAMES = 6000, SEED = 2 };

static double mean_gain(Tuner tuner, int options, double spread) {
    double sum = 0;
    for (uint64_t run = 0; run < RUNS; run++) {
        TrialResult result;
        cr_assert(trial_run(&(Trial){options, spread, GAMES, SEED}, tuner, run, &result, &(Error){0}));
        sum += result.gain;
    }
    return sum / RUNS;
}

Test(simulation, the_defaults_keep_a_good_start) {
    for (int options = 10; options <= MAX_SIMULATED_OPTIONS; options *= 10)
        for (Tuner tuner = TUNER_SPSA; tuner < TUNER_COUNT; tuner++)
            cr_expect_gt(mean_gain(tuner, options, NEAR_SPREAD), -2, "tuner %d, %d options", tuner, options);
}

Test(simulation, the_defaults_mend_a_bad_start_faster_than_openbench) {
    for (int options = 10; options <= MAX_SIMULATED_OPTIONS; options *= 10) {
        const double standard = mean_gain(TUNER_OPENBENCH, options, FAR_SPREAD);
        cr_expect_gt(standard, 0);
        for (Tuner tuner = TUNER_SPSA; tuner < TUNER_COUNT; tuner++)
            cr_expect_gt(mean_gain(tuner, options, FAR_SPREAD), standard, "tuner %d, %d options", tuner, options);
    }
}

Test(simulation, a_match_finds_the_true_elo_with_the_error_of_real_games) {
    enum { OPTIONS = 10, PAIRS = 20000 };
    SimulatedEngine engine;
    simulated_engine_init(&engine, OPTIONS, FAR_SPREAD, (Random){SEED});
    double players[2 * OPTIONS];
    for (int i = 0; i < OPTIONS; i++) {
        players[i] = engine.effects[i].best;
        players[OPTIONS + i] = engine.dimensions[i].start;
    }
    MatchStats stats = {0};
    for (int pair = 0; pair < PAIRS; pair++) {
        double difference;
        engine.problem.contrast(&engine, players, 1, 0, &difference);
        stats.pairs[(int)(2 - 2 * difference)]++;
    }
    const Elo elo = match_stats_elo(&stats);
    cr_expect_eq(simulated_engine_elo(&engine, players), 0);
    cr_expect_float_eq(elo.value, -engine.start_elo, 2 * elo.error);
    cr_expect_float_eq(elo.error * sqrt((double)engine.games), 500, 25);
}

// As a noisy command is tuned: each point is scored alone.
Test(simulation, spsa_needs_no_contrast) {
    SimulatedEngine engine;
    simulated_engine_init(&engine, MAX_SIMULATED_OPTIONS, FAR_SPREAD, (Random){SEED});
    engine.problem.contrast = NULL;
    Optimiser optimiser;
    cr_assert(optimiser_init(&optimiser, &SPSA_METHOD, &engine.problem, (OptimiserSettings){0}, &(Error){0}));
    while (engine.games < 10 * GAMES) optimiser_step(&optimiser, (double)engine.games / (10 * GAMES));
    cr_expect_gt(simulated_engine_elo(&engine, optimiser.best), engine.start_elo / 2);
    optimiser_free(&optimiser);
}

Test(simulation, the_table_does_not_depend_on_the_threads) {
    const Outcome one = RUN(&ENROQUE_TUNE, "simulate", "--games", "200", "--runs", "2", "--threads", "1", "--json");
    const Outcome two = RUN(&ENROQUE_TUNE, "simulate", "--games", "200", "--runs", "2", "--threads", "2", "--json");
    expect_outcome(one, STATUS_OK, "\"cmaes\": {\"gain\": ");
    cr_expect_str_eq(one.out, two.out);
}
