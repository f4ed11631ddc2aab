// Lichess's published rules for judging moves. The scores are centipawns or mates.
#pragma once

#include "coach/review/games.h"

// "Inaccuracy", "Mistake" and "Blunder".
extern const char *const MOVE_ERROR_NAMES[MOVE_ERROR_KIND_COUNT];

// From 0 to 1.
double verdict_chances(Score score);

// Takes the mover's scores before and after the move. False if the move is no error.
bool verdict_on_move(Score before, Score after, MoveErrorKind *kind);

// From 0 to 100, for a game that has its scores. NAN if that side has not moved.
double verdict_accuracy(const PlayedGame *game, Color side);
