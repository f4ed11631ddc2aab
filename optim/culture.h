// A cultural algorithm that learns from one play at a time, for points that take a person minutes to try.
#pragma once

#include "optim/beliefs.h"

enum { MAX_TRAITS = 8, MAX_CONTEXTS = 4, MAX_EVENTS = 4, PEOPLE_IN_A_CONTEXT = 10, MAX_BELIEFS = 256 };

typedef struct {
    double traits[MAX_TRAITS];
    double fitness; // The mean over its plays. It compares only within a context.
    int plays;
} Individual;

// The problem gives the dimensions, which must outlive it. The rest is zeroed at first.
typedef struct {
    const Problem *problem;
    int context_count, event_count;
    int counts[MAX_CONTEXTS];
    Individual people[MAX_CONTEXTS][PEOPLE_IN_A_CONTEXT];
    double beliefs[MAX_BELIEFS];
} Culture;

// How many of `beliefs` are in use.
size_t culture_belief_count(const Culture *culture);

// Takes in a play. `events` says from 0 to 1 how far each kind came about, or is NAN where it could not.
void culture_tell(Culture *culture, int context, const double traits[], double fitness, const double events[]);

// Turns the traits into those to try next: the best so far again, or a child with one mutation and one guided by
// belief.
void culture_ask(Culture *culture, int context, int wanted_event, Random *random, double traits[]);
