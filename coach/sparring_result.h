// What a finished sparring game teaches the profile.
#pragma once

#include "coach/profile.h"
#include "coach/turns.h"

// A game too short to judge adds only to the count of moves.
void sparring_result_record(Profile *profile, const Turns *turns, Random *random);
