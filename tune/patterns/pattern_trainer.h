// Fits Othello's patterns to labelled positions, by least squares with Adam.
//
// It learns a change to the starting weights: one part for each stage, and a factoriser that all stages share. So a
// rare pattern learns from every stage, and one that was never seen keeps its start.
#pragma once

#include "base/random.h"
#include "optim/adam.h"
#include "tune/patterns/pattern_games.h"

typedef struct {
    const int8_t *start;
    Adam adam; // In discs: the stages' parts, and then the shared one.
    float *gradient;
    int64_t steps;
} PatternTrainer;

// `start` must outlive the trainer. Free it whether or not this succeeds.
bool pattern_trainer_init(PatternTrainer *trainer, const int8_t start[PATTERN_WEIGHTS], Error *error);
void pattern_trainer_free(PatternTrainer *trainer);

// Draws that many samples at random, and learns from them.
void pattern_trainer_learn(PatternTrainer *trainer, const PatternSample samples[], size_t count, size_t draws,
                           Random *random);

// The root mean square, in discs.
double pattern_trainer_error(const PatternTrainer *trainer, const PatternSample samples[], size_t count);

void pattern_trainer_quantise(const PatternTrainer *trainer, int8_t weights[PATTERN_WEIGHTS]);
