// Finds games that have been read before, as when two machines played from one seed. A copy teaches nothing, and
// doubles the weight of its game's luck.
#pragma once

#include "base/key_set.h"
#include "tune/data/record.h"

// Zeroed, it has seen no game.
typedef struct {
    KeySet seen;
    uint64_t count;
} Repeats;

// Whether the game has the start, moves, scores and result of an earlier one. Short games from elsewhere never count,
// since people do play the same few moves, and rows of positions are games of one move.
bool repeats_note(Repeats *repeats, const GameRecord *game);

// Says how many there were, if any, and frees them.
void repeats_finish(Repeats *repeats, Warnings warnings);
