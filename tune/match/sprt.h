// The sequential probability ratio test (SPRT): whether the first player's lead is nearer the lower Elo, which is the
// hypothesis H0, or the higher, which is H1.
#pragma once

#include "tune/match/stats.h"

typedef enum { ELO_LOGISTIC, ELO_NORMALISED } EloModel;

// A normalised Elo far beyond this is that of a match in which one side never drops a pair.
enum { MAX_LOGISTIC_BOUND = 1000, MAX_NORMALISED_BOUND = 100 };

typedef struct {
    double lower, higher;
    double alpha, beta; // The chances of accepting H1 when H0 holds, and H0 when H1 holds.
    EloModel model;
} Sprt;

typedef enum { SPRT_UNDECIDED, SPRT_LOWER, SPRT_HIGHER } SprtVerdict;

// The log-likelihood ratio (LLR) of the likeliest pentanomial distributions that have the two bounds as their Elo.
double sprt_llr(Sprt sprt, const MatchStats *stats);

// The LLRs at which the test ends.
static inline double sprt_lower_llr(Sprt sprt) { return log(sprt.beta / (1 - sprt.alpha)); }
static inline double sprt_upper_llr(Sprt sprt) { return log((1 - sprt.beta) / sprt.alpha); }

SprtVerdict sprt_verdict(Sprt sprt, const MatchStats *stats);
