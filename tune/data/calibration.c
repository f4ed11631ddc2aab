#include "tune/data/calibration.h"

#include <math.h>

// The samples are shuffled, so the first are as good as any.
enum { MAX_SAMPLES = 200000, SCALE_SEARCH_STEPS = 30, FIRST_MODEL_STEP = 32 };
static const double MIN_SCALE = 40, MAX_SCALE = 1000, MIN_CHANCE = 1e-6;

// The samples with a result, by evaluation: all that the error depends on.
enum { MAX_BINNED = 2000 };
typedef struct {
    int counts[2 * MAX_BINNED + 1][RESULT_UNKNOWN];
} Histogram;

static double squared_error(const Histogram *histogram, double scale) {
    double sum = 0;
    for (Score score = -MAX_BINNED; score <= MAX_BINNED; score++)
        for (int result = RESULT_LOSS; result <= RESULT_WIN; result++) {
            const double miss = sigmoid(score / scale) - result / 2.0;
            sum += histogram->counts[score + MAX_BINNED][result] * miss * miss;
        }
    return sum;
}

Score sample_evaluate(Evaluation evaluation, const Sample *sample) {
    const Board board = sample_board(sample);
    const Score score =
        evaluation.net ? nnue_evaluate(evaluation.net, &board) : classical_evaluate(evaluation.weights, &board);
    return board.side == WHITE ? score : -score;
}

double texel_fit_k(Evaluation evaluation, const Samples *samples) {
    Histogram histogram = {0};
    size_t used = 0;
    for (size_t i = 0; i < samples->count && used < MAX_SAMPLES; i++) {
        const Sample *sample = &samples->items[i];
        if (sample->result == RESULT_UNKNOWN) continue;
        const Score score = sample_evaluate(evaluation, sample);
        histogram.counts[clamp_int(score, -MAX_BINNED, MAX_BINNED) + MAX_BINNED][sample->result]++;
        used++;
    }
    if (!used) return DEFAULT_SIGMOID_SCALE;

    double low = MIN_SCALE, high = MAX_SCALE;
    for (int step = 0; step < SCALE_SEARCH_STEPS; step++) {
        const double lower = (2 * low + high) / 3, upper = (low + 2 * high) / 3;
        if (squared_error(&histogram, lower) < squared_error(&histogram, upper))
            high = upper;
        else
            low = lower;
    }
    return (low + high) / 2;
}

// The mean negative log-likelihood of the results.
static double model_loss(const WdlModel *model, const Samples *samples) {
    double sum = 0;
    for (size_t index = 0; index < samples->count; index++) {
        const Sample *sample = &samples->items[index];
        const double win = win_chance(model, sample->score, sample->phase);
        const double loss = win_chance(model, -sample->score, sample->phase);
        const double chances[] = {[RESULT_LOSS] = loss, [RESULT_DRAW] = 1 - win - loss, [RESULT_WIN] = win};
        sum -= log(fmax(chances[sample->result], MIN_CHANCE));
    }
    return sum / (double)samples->count;
}

// Moves one value by `step` for as long as that helps, and says whether it moved.
static bool descend(WdlModel *model, ParameterValue *value, int step, const Samples *samples, double *best) {
    for (bool moved = false;; moved = true) {
        const ParameterValue before = *value;
        *value = (ParameterValue)clamp_int(before + step, WDL_MODEL_MIN, WDL_MODEL_MAX);
        const double loss = model_loss(model, samples);
        if (loss >= *best) {
            *value = before;
            return moved;
        }
        *best = loss;
    }
}

static void fit_model(WdlModel *model, const Samples *samples) {
    ParameterValue *const values[] = {&model->even[0], &model->even[1], &model->spread[0], &model->spread[1]};
    double best = model_loss(model, samples);
    for (int step = FIRST_MODEL_STEP; step > 0;) {
        bool moved = false;
        for (size_t i = 0; i < COUNT_OF(values); i++)
            moved |=
                descend(model, values[i], step, samples, &best) || descend(model, values[i], -step, samples, &best);
        if (!moved) step /= 2;
    }
}

static bool has_both_labels(const Sample *sample) {
    return sample->result != RESULT_UNKNOWN && sample->score != SCORE_NONE;
}

bool calibrate_wdl_model(WdlModel *model, const Samples *samples) {
    Samples labelled = {.items = calloc(MAX_SAMPLES, sizeof(Sample))};
    for (size_t i = 0; labelled.items && i < samples->count && labelled.count < MAX_SAMPLES; i++)
        if (has_both_labels(&samples->items[i])) labelled.items[labelled.count++] = samples->items[i];
    const bool has_enough = labelled.count >= MIN_WDL_SAMPLES;
    if (has_enough) fit_model(model, &labelled);
    free(labelled.items);
    return has_enough;
}

void wdl_model_compare(ScoreScale scale, const Samples *samples, WdlBand bands[WDL_BAND_COUNT]) {
    static const int LEAST[WDL_BAND_COUNT] = {0, 35, 70, 115, 160, 270};
    for (int i = 0; i < WDL_BAND_COUNT; i++) bands[i] = (WdlBand){.least_centipawns = LEAST[i]};
    for (size_t index = 0; index < samples->count; index++) {
        const Sample *sample = &samples->items[index];
        if (!has_both_labels(sample)) continue;
        const Score lead = abs(sample->score);
        WdlBand *band = &bands[WDL_BAND_COUNT - 1];
        while (score_to_centipawns(scale, lead, sample->phase) < band->least_centipawns) band--;
        const double win = win_chance(scale.model, lead, sample->phase),
                     loss = win_chance(scale.model, -lead, sample->phase);
        band->count++;
        band->played[sample->score >= 0 ? sample->result : RESULT_WIN - sample->result]++;
        band->expected[RESULT_WIN] += win;
        band->expected[RESULT_DRAW] += 1 - win - loss;
        band->expected[RESULT_LOSS] += loss;
    }
}
