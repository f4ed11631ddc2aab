// Spaced repetition: a failed exercise returns in the next lesson, and then at growing intervals for as long as it is
// solved.
#pragma once

#include "coach/profile/profile.h"

void spaced_repetition_schedule(Profile *profile, Puzzle puzzle, bool solved, Day today);

// Adds up to that many of the exercises that are due.
void spaced_repetition_add_due(const Profile *profile, Day today, int most, PuzzleList *lesson);

// The days until the next one is due; -1 if there is none.
int spaced_repetition_days_to_wait(const Profile *profile, Day today);
