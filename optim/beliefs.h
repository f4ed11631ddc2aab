// The belief space of a cultural algorithm: what the best individuals so far have shown, kept apart from any of them.
#pragma once

#include "optim/population.h"

typedef enum {
    BELIEF_SITUATIONAL, // For each dimension, good values, with how often each occurred and its mean cost.
    BELIEF_NORMATIVE,   // For each dimension, the range in which good individuals lie.
    BELIEF_DOMAIN,      // For each context, the best point in it.
    BELIEF_HISTORICAL,  // For each kind of event, the point that best brought it about.
} BeliefKind;

// All is in `memory`, which the caller provides, zeroed at first, and may save as it is.
typedef struct {
    const Problem *problem;
    int context_count, event_count;
    double *memory;
} Beliefs;

// In doubles.
size_t beliefs_size(const Beliefs *beliefs);

// The best fifth of a scored population update the situational and normative beliefs. `momentum`, from 0 to 1, is how
// much of the old beliefs stays.
void beliefs_accept(Beliefs *beliefs, const Population *population, double momentum);

// Offers a point to the domain belief of a context, or to the historical belief of an event, where its cost is how
// poorly it brought the event about. The stored point's cost drifts toward the offered ones, so that one lucky point
// does not stay for ever.
void beliefs_offer(Beliefs *beliefs, BeliefKind kind, int which, const double point[], double cost, double momentum);

// A guided mutation of one gene. `which` is the context or the event, for those kinds. A belief that has learnt nothing
// leaves the gene as it is.
void beliefs_guide(const Beliefs *beliefs, BeliefKind kind, int which, double genome[], int index, Random *random);
