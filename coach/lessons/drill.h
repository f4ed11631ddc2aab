// What the result of an exercise does to the profile.
#pragma once

#include "coach/profile/profile.h"

typedef struct {
    Puzzle puzzle;
    bool solved;
    double seconds;
    Day day;
} Attempt;

// Records the attempt. After a failure, or when the greatest need changes, it plans the rest of the lesson again.
bool drill_record(Profile *profile, const Attempt *attempt, Random *random, bool *replanned, Error *error);
