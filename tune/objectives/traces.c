#include "tune/objectives/traces.h"

#include <math.h>

#include "base/memory.h"

// Floats can sum this many rows before their rounding hides the small differences between candidates.
enum { ROWS_IN_A_FLOAT_SUM = 32 };

static TexelEntry row_of(const Sample *sample, const Trace *trace, TraceContext tracing, size_t first) {
    return (TexelEntry){
        .shares = {(uint16_t)(trace->phase * FULL_SCALE), (uint16_t)((FULL_PHASE - trace->phase) * trace->scale)},
        .offset = (trace->king_attack[WHITE] - trace->king_attack[BLACK]) * trace->phase * FULL_SCALE,
        .target = (uint16_t)lround(sample_target(sample, tracing.lambda, tracing.scale) * UINT16_MAX),
        .first = first,
    };
}

bool traces_build(Traces *traces, const Samples *samples, TraceContext tracing, Error *error) {
    *traces = (Traces){samples->count, calloc(samples->count + 1, sizeof(TexelEntry)),
                       NULL,           (float)(1 / tracing.scale / BLEND_ONE),
                       TERM_COUNT,     .score_unit = 1};
    if (!traces->rows) return FAIL(error, "out of memory for %zu positions", samples->count);

    size_t used = 0, capacity = 0;
    for (size_t i = 0; i < samples->count; i++) {
        Coefficient *coefficients =
            memory_grow(traces->coefficients, &capacity, used + TERM_COUNT, sizeof *coefficients);
        if (!coefficients) return FAIL(error, "out of memory after %zu positions", i);
        traces->coefficients = coefficients;

        const Board board = sample_board(&samples->items[i]);
        Trace trace;
        classical_trace(tracing.weights, &board, &trace);
        traces->rows[i] = row_of(&samples->items[i], &trace, tracing, used);
        for (int term = 0; term < TERM_COUNT; term++) {
            const int count = trace.counts[WHITE][term] - trace.counts[BLACK][term];
            coefficients[used] = (Coefficient){(uint16_t)term, (int16_t)count};
            used += count != 0;
        }
    }
    traces->rows[samples->count].first = used;
    return true;
}

void traces_free(Traces *traces) {
    free(traces->rows);
    free(traces->coefficients);
    free(traces->count_units);
}

static inline float target_of(const TexelEntry *row) { return (float)row->target / UINT16_MAX; }

static inline float predict(const Traces *traces, const TexelEntry *row, const float values[]) {
    float sums[] = {0, 0};
    for (const Coefficient *each = traces->coefficients + row->first; each < traces->coefficients + row[1].first;
         each++)
        for (int phase = 0; phase < 2; phase++) sums[phase] += (float)each->count * values[2 * each->term + phase];
    return 1 / (1 + expf(-(float)row->offset * traces->unit - sums[0] * (traces->unit * (float)row->shares[0]) -
                         sums[1] * (traces->unit * (float)row->shares[1])));
}

double traces_row_error(const Traces *traces, size_t row, const float values[]) {
    const double miss = predict(traces, &traces->rows[row], values) - target_of(&traces->rows[row]);
    return miss * miss;
}

void traces_add_gradient(const Traces *traces, Range rows, const float values[], double gradient[]) {
    for (const TexelEntry *row = traces->rows + rows.begin; row < traces->rows + rows.end; row++) {
        const Coefficient *first = traces->coefficients + row->first, *end = traces->coefficients + row[1].first;
        const float shares[] = {traces->unit * (float)row->shares[0], traces->unit * (float)row->shares[1]};
        const float predicted = predict(traces, row, values);
        const double slope = 2 * (predicted - target_of(row)) * predicted * (1 - predicted);
        for (const Coefficient *each = first; each < end; each++)
            for (int phase = 0; phase < 2; phase++)
                gradient[2 * each->term + phase] += slope * shares[phase] * each->count;
    }
}

static inline void add_row_errors(const Traces *traces, const TexelEntry *row, const CandidateValues candidates[],
                                  VectorF32 errors[CANDIDATE_BATCH_VECTORS]) {
    VectorF32 middlegame[CANDIDATE_BATCH_VECTORS] = {0}, endgame[CANDIDATE_BATCH_VECTORS] = {0};
    for (const Coefficient *each = traces->coefficients + row->first; each < traces->coefficients + row[1].first;
         each++)
        for (int i = 0; i < CANDIDATE_BATCH_VECTORS; i++) {
            middlegame[i] += (float)each->count * candidates[2 * (size_t)each->term].vectors[i];
            endgame[i] += (float)each->count * candidates[2 * (size_t)each->term + 1].vectors[i];
        }
    for (int i = 0; i < CANDIDATE_BATCH_VECTORS; i++) {
        const VectorF32 blend =
            (float)row->offset + middlegame[i] * (float)row->shares[0] + endgame[i] * (float)row->shares[1];
        const VectorF32 miss = vector_f32_sigmoid(blend * traces->unit) - target_of(row);
        errors[i] += miss * miss;
    }
}

void traces_add_errors(const Traces *traces, Range rows, const CandidateValues candidates[],
                       double errors[CANDIDATE_BATCH_SIZE]) {
    for (size_t first = rows.begin; first < rows.end; first += ROWS_IN_A_FLOAT_SUM) {
        VectorF32 sums[CANDIDATE_BATCH_VECTORS] = {0};
        for (size_t row = first; row < min_size(first + ROWS_IN_A_FLOAT_SUM, rows.end); row++)
            add_row_errors(traces, &traces->rows[row], candidates, sums);
        for (int i = 0; i < CANDIDATE_BATCH_SIZE; i++) errors[i] += sums[i / F32_LANES][i % F32_LANES];
    }
}
