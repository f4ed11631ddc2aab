#include "tune/objectives/trace_scale.h"

#include <math.h>
#include <stdlib.h>

#include "base/numbers.h"
#include "base/random.h"

enum { MAX_MEASURED_ROWS = 100000, GRADIENT_STEPS = 1000000 };
static const double ADAGRAD_RATE = 0.2;

static double error_at_scale(const TraceFile *file, double scale) {
    double error = 0;
    for (size_t i = 0; i < file->row_count; i += file->row_count / MAX_MEASURED_ROWS + 1) {
        const double miss = sigmoid(trace_file_score(file, &file->rows[i]) / scale) - file->rows[i].result;
        error += miss * miss;
    }
    return error;
}

// The user's unit is unknown, so powers of two find the region. Ever smaller ratios then close in.
double trace_scale_for_weights(const TraceFile *file) {
    enum { LEAST_POWER = -6, MOST_POWER = 16, REFINEMENTS = 12 };
    double best = 0, least_error = error_at_scale(file, INFINITY);
    for (int power = LEAST_POWER; power <= MOST_POWER; power++) {
        const double error = error_at_scale(file, exp2(power));
        if (error >= least_error) continue;
        least_error = error;
        best = exp2(power);
    }
    for (int i = 1; best > 0 && i <= REFINEMENTS; i++) {
        const double ratio = exp2(exp2(-i));
        best *= error_at_scale(file, best * ratio) < error_at_scale(file, best / ratio) ? ratio : 1 / ratio;
    }
    return best;
}

typedef struct {
    double value, squares;
} AdagradWeight;

static void descend(AdagradWeight *weight, double slope) {
    weight->squares += slope * slope;
    if (weight->squares > 0) weight->value -= ADAGRAD_RATE * slope / sqrt(weight->squares);
}

// A step of logistic regression on one row. The first weight is that of `known`, and each free term's two follow.
static void learn_row(const TraceFile *file, const TraceRow *row, double known, AdagradWeight weights[]) {
    double logit = weights[0].value * known, miss = 0;
    for (int is_learning = 0; is_learning < 2; is_learning++) {
        for (const TermCount *each = file->counts + row->first; each < file->counts + row->end; each++)
            for (int phase = 0; phase < 2 && !file->terms[each->term].has_start; phase++) {
                const double input = each->count * row->shares[phase] / file->terms[each->term].largest_count;
                AdagradWeight *weight = &weights[1 + 2 * each->term + phase];
                if (is_learning)
                    descend(weight, miss * input);
                else
                    logit += weight->value * input;
            }
        miss = sigmoid(logit) - row->result;
    }
    descend(&weights[0], miss * known);
}

bool trace_scale_with_free_terms(const TraceFile *file, double *scale, Error *error) {
    double squares = 0;
    for (size_t i = 0; i < file->row_count; i++) squares += pow(trace_file_score(file, &file->rows[i]), 2);
    *scale = 0;
    if (squares == 0) return true;

    AdagradWeight *weights = calloc(1 + 2 * (size_t)file->term_count, sizeof *weights);
    if (!weights) return FAIL(error, "out of memory");
    const double unit = sqrt(squares / (double)file->row_count);
    Random random = {1};
    for (int step = 0; step < GRADIENT_STEPS; step++) {
        const TraceRow *row = &file->rows[random_index(&random, file->row_count)];
        learn_row(file, row, trace_file_score(file, row) / unit, weights);
    }
    if (weights[0].value > 0) *scale = unit / weights[0].value;
    free(weights);
    return true;
}
