#include <math.h>

#include "base/memory.h"
#include "tests/support/support.h"
#include "tune/commands/commands.h"
#include "tune/data/calibration.h"

Test(calibrate, finds_a_planted_model_again) {
    enum { COUNT = 20000 };
    const WdlModel planted = {.even = {150, 240}, .spread = {60, 45}};
    static Sample items[COUNT];
    Random random = {5};
    for (Sample *sample = items; sample < items + COUNT; sample++) {
        sample->score = (int16_t)(random_below(&random, 801) - 400);
        sample->phase = (uint8_t)random_below(&random, FULL_PHASE + 1);
        const double draw = random_unit(&random);
        sample->result = draw < win_chance(&planted, sample->score, sample->phase)        ? RESULT_WIN
                         : 1 - draw < win_chance(&planted, -sample->score, sample->phase) ? RESULT_LOSS
                                                                                          : RESULT_DRAW;
    }
    const Samples samples = {.items = items, .count = COUNT};
    WdlModel fitted = {.even = {300, 300}, .spread = {150, 150}};
    cr_assert(calibrate_wdl_model(&fitted, &samples));
    for (int end = 0; end < 2; end++)
        cr_expect(abs(fitted.even[end] - planted.even[end]) < 10 && abs(fitted.spread[end] - planted.spread[end]) < 10);

    WdlBand bands[WDL_BAND_COUNT];
    wdl_model_compare((ScoreScale){&fitted, DEFAULT_EVEN_CENTIPAWNS}, &samples, bands);
    for (const WdlBand *band = bands; band < bands + WDL_BAND_COUNT; band++)
        for (int result = RESULT_LOSS; result <= RESULT_WIN; result++)
            cr_expect_lt(fabs(band->played[result] - band->expected[result]), 0.04 * (double)band->count);
}

Test(calibrate, the_command_changes_only_the_model) {
    const char *const games = scratch_path("deep.games"), *const out = scratch_path("fitted.net");
    expect_outcome(RUN(&ENROQUE_TUNE, "calibrate", "net", "--games-file", games, "--out", out, "--nodes", "50",
                       "--positions", "200"),
                   STATUS_FAILED, "a fit needs 1000 quiet positions");
    expect_outcome(RUN(&ENROQUE_TUNE, "calibrate", "net", "--games-file", games, "--out", out, "--nodes", "50",
                       "--positions", "3000"),
                   STATUS_OK, "From cp");
    Network *shipped = nnue_load(NULL, &(Error){0}), *fitted = nnue_load(out, &(Error){0});
    cr_assert(fitted);
    cr_expect_neq(nnue_fingerprint(fitted), nnue_fingerprint(shipped));
    fitted->wdl_model = shipped->wdl_model;
    cr_expect_eq(nnue_fingerprint(fitted), nnue_fingerprint(shipped));
    memory_free(shipped);
    memory_free(fitted);
}

Test(calibrate, shown_scores_keep_their_order_and_stay_below_twenty_pawns) {
    const WdlModel model = {.even = {WDL_MODEL_MIN, 300}, .spread = {50, 50}};
    const ScoreScale scale = {&model, MAX_EVEN_CENTIPAWNS};
    for (int phase = 0; phase <= FULL_PHASE; phase += FULL_PHASE)
        for (Score score = 1; score < SCORE_SLOWEST_WIN; score++) {
            const int shown = score_to_centipawns(scale, score, phase);
            if (shown < score_to_centipawns(scale, score - 1, phase) || shown >= 2000 ||
                score_to_centipawns(scale, -score, phase) != -shown)
                cr_assert_fail("%d shows as %d", score, shown);
        }
}
