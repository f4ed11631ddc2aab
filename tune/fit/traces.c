#include "tune/fit/traces.h"

#include "base/memory.h"

static Row row_of(const Sample *sample, const Trace *trace, Tracing tracing, size_t first) {
    const double middlegame_share = trace_middlegame_share(trace) / tracing.scale;
    return (Row){
        .middlegame_share = (float)middlegame_share,
        .endgame_share = (float)(trace_endgame_share(trace) / tracing.scale),
        .fixed = (float)(middlegame_share * (trace->king_attack[WHITE] - trace->king_attack[BLACK])),
        .target = (float)sample_target(sample, tracing.lambda, tracing.scale),
        .first = first,
    };
}

bool traces_build(Traces *traces, const Samples *samples, Tracing tracing, Error *error) {
    *traces = (Traces){.count = samples->count, .rows = calloc(samples->count + 1, sizeof(Row))};
    if (!traces->rows) return FAIL(error, "out of memory for %zu positions", samples->count);

    size_t used = 0, capacity = 0;
    for (size_t i = 0; i < samples->count; i++) {
        Occurrence *occurrences = memory_grow(traces->occurrences, &capacity, used + TERM_COUNT, sizeof *occurrences);
        if (!occurrences) return FAIL(error, "out of memory after %zu positions", i);
        traces->occurrences = occurrences;

        const Board board = sample_board(&samples->items[i]);
        Trace trace;
        classical_trace(tracing.weights, &board, &trace);
        traces->rows[i] = row_of(&samples->items[i], &trace, tracing, used);
        for (int term = 0; term < TERM_COUNT; term++) {
            const int count = trace.counts[WHITE][term] - trace.counts[BLACK][term];
            occurrences[used] = (Occurrence){(uint16_t)term, (int16_t)count};
            used += count != 0;
        }
    }
    traces->rows[samples->count].first = used;
    return true;
}

void traces_free(Traces *traces) {
    free(traces->rows);
    free(traces->occurrences);
}

float traces_score(const Traces *traces, size_t row, const float values[]) {
    const Row *here = &traces->rows[row];
    float middlegame = 0, endgame = 0;
    for (size_t i = here->first; i < here[1].first; i++) {
        const Occurrence occurrence = traces->occurrences[i];
        middlegame += (float)occurrence.count * values[2 * occurrence.term];
        endgame += (float)occurrence.count * values[2 * occurrence.term + 1];
    }
    return here->fixed + middlegame * here->middlegame_share + endgame * here->endgame_share;
}

double traces_error(const Traces *traces, const float values[]) {
    double sum = 0;
    for (size_t row = 0; row < traces->count; row++) {
        const double miss = sigmoid(traces_score(traces, row, values)) - traces->rows[row].target;
        sum += miss * miss;
    }
    return traces->count ? sum / (double)traces->count : 0;
}

void traces_add_gradient(const Traces *traces, Range rows, const float values[], float gradient[]) {
    for (size_t row = rows.begin; row < rows.end; row++) {
        const Row *here = &traces->rows[row];
        const float predicted = sigmoid(traces_score(traces, row, values));
        const float slope = 2 * (predicted - here->target) * predicted * (1 - predicted);
        const float middlegame = slope * here->middlegame_share, endgame = slope * here->endgame_share;
        for (size_t i = here->first; i < here[1].first; i++) {
            const Occurrence occurrence = traces->occurrences[i];
            gradient[2 * occurrence.term] += middlegame * (float)occurrence.count;
            gradient[2 * occurrence.term + 1] += endgame * (float)occurrence.count;
        }
    }
}
