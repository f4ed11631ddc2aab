// Positions reduced to the terms that they contain. With the phase and the scale fixed, a position's score is linear in
// the weights, so fitting never needs the board again.
#pragma once

#include <math.h>

#include "eval/classical.h"
#include "tune/data/dataset.h"

// A term, and how often White has it more than Black.
typedef struct {
    uint16_t term;
    int16_t count;
} Occurrence;

// Scores here are White's, and divided by the sigmoid's scale.
typedef struct {
    float middlegame_share, endgame_share;
    float fixed; // The part of the score that is not linear.
    float target;
    size_t first; // Its occurrences run from here to the next row's first.
} Row;

typedef struct {
    size_t count;
    Row *rows; // And one more, which ends the last.
    Occurrence *occurrences;
} Traces;

// The linear weights as real numbers, middlegame and endgame by turns.
enum { LINEAR_VALUE_COUNT = 2 * TERM_COUNT };

typedef struct {
    const Weights *weights; // These fix all that is not linear.
    double lambda, scale;
} Tracing;

// Free the traces whether or not this succeeds.
bool traces_build(Traces *traces, const Samples *samples, Tracing tracing, Error *error);
void traces_free(Traces *traces);

static inline float sigmoid(float x) { return 1 / (1 + expf(-x)); }

float traces_score(const Traces *traces, size_t row, const float values[]);

// The mean squared difference between the targets and the sigmoids of the scores; 0 without positions.
double traces_error(const Traces *traces, const float values[]);

// Adds the gradient of those rows' summed squared error.
void traces_add_gradient(const Traces *traces, Range rows, const float values[], float gradient[]);
