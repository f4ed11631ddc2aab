// Plays one game of training data.
#pragma once

#include "tune/data/record.h"
#include "tune/datagen/datagen.h"
#include "tune/match/player.h"

InternalPlayer *selfplay_player_create(const DatagenRequest *request, Error *error);

// Fills all of the record but its source. The request's seed and the number fix the game. Returns false if `abandon`,
// which may be NULL, was set before the end.
bool selfplay_game(const DatagenRequest *request, InternalPlayer *player, uint32_t number, const atomic_bool *abandon,
                   GameRecord *record);
