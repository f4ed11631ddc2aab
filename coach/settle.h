// What a finished sparring game teaches the profile.
#pragma once

#include "coach/profile.h"
#include "coach/turns.h"

// A game too short to judge adds only to the count of moves.
void settle_game(Profile *profile, const Turns *turns, Random *random);
