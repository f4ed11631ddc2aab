// How hard an exercise is, judged by what its solution asks of a player.
#pragma once

#include "coach/tactics.h"

// On the scale of puzzle ratings.
int difficulty_of(const Combination *solution);
