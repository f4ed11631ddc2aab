// An inverted index of the traces, from each term to the positions that have it, so that a change to one weight
// revisits only those. All is in integers: a thousand changes leave the same state as starting afresh, on any thread.
#pragma once

#include "tune/objectives/traces.h"

// An entry is a row above a signed count in its low byte. The sigmoid's table steps by a third of a point of score.
enum { MAX_INDEXED_ROWS = 1 << 24, SIGMOID_STEPS = 1 << 15 };

typedef struct {
    const Traces *traces;
    size_t *starts; // By term, and one more.
    uint32_t *entries;
    uint16_t sigmoid[SIGMOID_STEPS];
} TermIndex;

// How one set of values scores a row.
typedef struct {
    int32_t blend;
    uint16_t shares[2], target, predicted;
} RowState;

// Errors are in units of 1 over this.
#define INDEX_ERROR_ONE ((double)UINT16_MAX * UINT16_MAX)

// Whether the counts are whole, and fit an entry.
bool term_index_can_hold(const Traces *traces);

// The index takes whole values.
static inline int term_index_round(float value) { return (int)lrintf(value); }

// Free it whether or not this succeeds.
bool term_index_build(TermIndex *index, const Traces *traces, Error *error);
void term_index_free(TermIndex *index);

// The entries of the term to which a value belongs.
static inline Range term_index_entries(const TermIndex *index, int value) {
    return (Range){index->starts[value / 2], index->starts[value / 2 + 1]};
}

// Fills a state for each row, and returns the error.
int64_t term_index_place(const TermIndex *index, const float values[], RowState states[]);

// Both return how the error changes, over some of the value's entries, if `change` is added to it.
int64_t term_index_try(const TermIndex *index, const RowState states[], int value, int change, Range entries);
int64_t term_index_apply(const TermIndex *index, RowState states[], int value, int change, Range entries);
