// What a finished sparring game teaches the profile.
#pragma once

#include "coach/profile/profile.h"
#include "coach/sparring/move_log.h"

// A game too short to judge adds only to the count of moves.
void sparring_result_record(Profile *profile, const MoveLog *move_log, Random *random);
