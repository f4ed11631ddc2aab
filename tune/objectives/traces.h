// Evaluation traces for Texel tuning: positions reduced to the terms that they contain. With the phase and the scale
// fixed, a position's score is linear in the weights, so fitting never needs the board again.
#pragma once

#include "base/vector.h"
#include "eval/classical.h"
#include "tune/data/dataset.h"

// A score is a blend of its two sums over this, which keeps it a whole number.
enum { BLEND_ONE = FULL_PHASE * FULL_SCALE };

// A term, and how often White has it more than Black.
typedef struct {
    uint16_t term;
    int16_t count;
} Coefficient;

typedef struct {
    uint16_t shares[2]; // Of the middlegame and the endgame sum in the blend.
    int32_t offset;     // The part of the blend that no weight changes.
    uint16_t target;    // White's expected points, out of UINT16_MAX.
    size_t first;       // Its coefficients run from here to the next row's first.
} TexelEntry;

typedef struct {
    size_t count;
    TexelEntry *rows; // And one more, which ends the last.
    Coefficient *coefficients;
    float unit; // Turns a blend into the sigmoid's argument.
    int term_count;
    // A user's counts and weights need not be whole, so the traces have units of their own.
    double score_unit;
    float *count_units; // By term. NULL if all are 1.
} Traces;

// The weights are one array of values, middlegame and endgame by turns.
static inline size_t traces_value_count(const Traces *traces) { return 2 * (size_t)traces->term_count; }

typedef struct {
    const Weights *weights; // These fix all that is not linear.
    double lambda, scale;
} TraceContext;

// Free the traces whether or not this succeeds.
bool traces_build(Traces *traces, const Samples *samples, TraceContext tracing, Error *error);
void traces_free(Traces *traces);

// The errors below are the summed squares of the differences between the targets and the sigmoids of the scores.

double traces_row_error(const Traces *traces, size_t row, const float values[]);

// Adds the gradient of the rows' error.
void traces_add_gradient(const Traces *traces, Range rows, const float values[], double gradient[]);

// One value of many candidates, side by side, so that they share one pass over the rows.
enum { CANDIDATE_BATCH_SIZE = 32, CANDIDATE_BATCH_VECTORS = CANDIDATE_BATCH_SIZE / F32_LANES };

typedef struct {
    VectorF32 vectors[CANDIDATE_BATCH_VECTORS];
} CandidateValues;

void traces_add_errors(const Traces *traces, Range rows, const CandidateValues candidates[],
                       double errors[CANDIDATE_BATCH_SIZE]);
