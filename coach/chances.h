// What a score means between club players, whose games are far less settled than an engine's.
#pragma once

#include <math.h>

#include "eval/score.h"

// The score that multiplies the odds by e.
static const double CLUB_SPREAD = 270;

// The expected result, from 0 to 1.
static inline double chances_of(Score score) { return 1 / (1 + exp(-score / CLUB_SPREAD)); }

// Within about two pawns.
static inline bool is_undecided(Score score) { return fabs(chances_of(score) - 0.5) < 0.18; }

// The expected result of a player who is rated that much higher.
static inline double expected_result(double lead) { return 1 / (1 + pow(10, -lead / 400)); }
