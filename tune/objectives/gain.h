// How much better a result is than its start, with the error of that figure.
#pragma once

#include <math.h>

#include "base/buffer.h"
#include "base/formats/json.h"

typedef struct {
    double value; // Positive if the result is better. NAN if it could not be measured.
    double error; // Half of the 95% interval.
} Gain;

static const Gain GAIN_UNKNOWN = {NAN, NAN};

// Observations that may depend on each other, as the positions of a game do. Different clusters are independent.
typedef struct {
    double sum, count;
} GainCluster;

// The mean of all observations. It is unknown unless two clusters have some.
Gain gain_of_clusters(const GainCluster clusters[], int count);

// For the best of several results, which is partly luck.
Gain gain_widened_for_best(Gain gain);

typedef enum { VERDICT_UNKNOWN, VERDICT_GAIN, VERDICT_UNCLEAR, VERDICT_WORSE } Verdict;

// Only a figure outside its error counts.
Verdict gain_verdict(Gain gain);

// What a verdict rests on. A lower error says little about play, so it is never called a gain.
typedef enum { BASIS_GAMES, BASIS_SCORE, BASIS_ERROR } Basis;

// Adds the members "verdict" and "basis" to the open object.
void verdict_write_json(Json *json, Gain gain, Basis basis);

// A sentence, without its line end. `baseline` is what the result was compared with, as in "the start".
void gain_write(Buffer *out, Gain gain, Basis basis, const char *unit, const char *baseline);
