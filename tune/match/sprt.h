// The sequential probability ratio test (SPRT): whether the first player's lead is nearer the lower or the higher Elo.
// It is wrong at most one time in twenty either way.
#pragma once

#include "tune/match/stats.h"

typedef struct {
    double lower, higher; // In logistic Elo.
} Sprt;

typedef enum { SPRT_UNDECIDED, SPRT_LOWER, SPRT_HIGHER } SprtVerdict;

// The log-likelihood ratio (LLR) of the likeliest pentanomial distributions that have the two bounds as their means.
double sprt_llr(Sprt sprt, const MatchStats *stats);

SprtVerdict sprt_verdict(Sprt sprt, const MatchStats *stats);
