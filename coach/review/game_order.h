// The order in which games were played, by their dates and times. Sites export them either way round.
#pragma once

#include "coach/review/games.h"

// Sets `latest_first` and each game's age. There must be a game.
bool game_order_find(PlayedGames *games, Error *error);
