// Where the mistakes and blunders of many games fall: by tactic, stage, opening and clock.
#pragma once

#include "coach/review/games.h"

// Adds "patterns" to the open object: tables, in which each row lists the moves that it counts.
void patterns_write_json(Json *json, const PlayedGames *games);
