#include "tune/objectives/term_index.h"

#include <math.h>

#include "base/memory.h"

enum { BLEND_SHIFT = 10, ROW_SHIFT = 8, PREFETCH_DISTANCE = 24 };

static inline int count_of(uint32_t entry) { return (int8_t)entry; }

bool term_index_can_hold(const Traces *traces) {
    for (size_t i = 0; i < traces->rows[traces->count].first; i++)
        if (abs(traces->coefficients[i].count) > INT8_MAX) return false;
    return !traces->count_units;
}

bool term_index_build(TermIndex *index, const Traces *traces, Error *error) {
    if (traces->count > MAX_INDEXED_ROWS)
        return FAIL(error, "local search takes at most %d positions: use --positions", MAX_INDEXED_ROWS);
    const size_t total = traces->rows[traces->count].first;
    index->traces = traces;
    index->entries = memory_allocate_zeroed((total + PREFETCH_DISTANCE) * sizeof *index->entries);
    index->starts = calloc((size_t)traces->term_count + 2, sizeof *index->starts);
    if (!index->entries || !index->starts)
        return FAIL(error, "out of memory for the index of %zu positions", traces->count);

    // A counting sort. Each term's cursor ends at the next term's start.
    size_t *next = index->starts + 1;
    for (size_t i = 0; i < total; i++) next[traces->coefficients[i].term + 1]++;
    for (int term = 0; term < traces->term_count; term++) next[term + 1] += next[term];
    for (size_t row = 0; row < traces->count; row++)
        for (size_t i = traces->rows[row].first; i < traces->rows[row + 1].first; i++) {
            const Coefficient each = traces->coefficients[i];
            index->entries[next[each.term]++] = (uint32_t)row << ROW_SHIFT | (uint8_t)each.count;
        }

    for (int step = 0; step < SIGMOID_STEPS; step++) {
        const double blend = (step - SIGMOID_STEPS / 2.0 + 0.5) * (1 << BLEND_SHIFT);
        index->sigmoid[step] = (uint16_t)lround(UINT16_MAX / (1 + exp(-blend * traces->unit)));
    }
    return true;
}

void term_index_free(TermIndex *index) {
    memory_free(index->entries);
    free(index->starts);
}

static inline uint16_t predict(const TermIndex *index, int32_t blend) {
    return index->sigmoid[clamp_int((blend >> BLEND_SHIFT) + SIGMOID_STEPS / 2, 0, SIGMOID_STEPS - 1)];
}

static inline int64_t squared_miss(int predicted, int target) {
    return (int64_t)(predicted - target) * (predicted - target);
}

int64_t term_index_place(const TermIndex *index, const float values[], RowState states[]) {
    const Traces *traces = index->traces;
    int64_t error = 0;
    for (size_t i = 0; i < traces->count; i++) {
        const TexelEntry *row = &traces->rows[i];
        int64_t sums[] = {0, 0};
        for (const Coefficient *each = traces->coefficients + row->first; each < traces->coefficients + row[1].first;
             each++)
            for (int phase = 0; phase < 2; phase++)
                sums[phase] += (int64_t)each->count * term_index_round(values[2 * each->term + phase]);
        const int32_t blend = (int32_t)(row->offset + sums[0] * row->shares[0] + sums[1] * row->shares[1]);
        states[i] = (RowState){blend, {row->shares[0], row->shares[1]}, row->target, predict(index, blend)};
        error += squared_miss(states[i].predicted, row->target);
    }
    return error;
}

// `changed` is NULL, or the states again.
ALWAYS_INLINE int64_t revisit(const TermIndex *index, const RowState states[], RowState changed[], int value,
                              int change, Range entries) {
    int64_t difference = 0;
    for (size_t i = entries.begin; i < entries.end; i++) {
        __builtin_prefetch(&states[index->entries[i + PREFETCH_DISTANCE] >> ROW_SHIFT]);
        const uint32_t entry = index->entries[i], row = entry >> ROW_SHIFT;
        const RowState *state = &states[row];
        const int32_t blend = (int32_t)(state->blend + (int64_t)change * count_of(entry) * state->shares[value % 2]);
        const uint16_t predicted = predict(index, blend);
        difference += (int64_t)(predicted - state->predicted) * (predicted + state->predicted - 2 * state->target);
        if (changed) {
            changed[row].blend = blend;
            changed[row].predicted = predicted;
        }
    }
    return difference;
}

int64_t term_index_try(const TermIndex *index, const RowState states[], int value, int change, Range entries) {
    return revisit(index, states, NULL, value, change, entries);
}

int64_t term_index_apply(const TermIndex *index, RowState states[], int value, int change, Range entries) {
    return revisit(index, states, states, value, change, entries);
}
