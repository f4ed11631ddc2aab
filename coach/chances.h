// Winning chances: what a score means between club players, whose results are far less certain than an engine's.
#pragma once

#include "base/numbers.h"
#include "eval/score.h"

// The score that multiplies the odds by e.
static const double CLUB_SPREAD = 270;

// The expected result, from 0 to 1.
static inline double chances_of(Score score) { return sigmoid(score / CLUB_SPREAD); }

// About two pawns.
static const double UNDECIDED_CHANCES = 0.18;

static inline bool is_undecided(Score score) { return fabs(chances_of(score) - 0.5) < UNDECIDED_CHANCES; }

// The expected result of a player who is rated that much higher.
static inline double expected_result(double lead) { return 1 / (1 + pow(10, -lead / 400)); }
