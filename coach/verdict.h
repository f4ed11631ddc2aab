// Lichess's published rules for judging moves. The scores are centipawns or mates.
#pragma once

#include "eval/score.h"

// A greater lead counts for no more.
enum { GREATEST_LEAD = 1000 };

typedef enum { MOVE_ERROR_INACCURACY, MOVE_ERROR_MISTAKE, MOVE_ERROR_BLUNDER, MOVE_ERROR_KIND_COUNT } MoveErrorKind;

// "Inaccuracy", "Mistake" and "Blunder".
extern const char *const MOVE_ERROR_NAMES[MOVE_ERROR_KIND_COUNT];

// From 0 to 1.
double verdict_chances(Score score);

// Takes the mover's scores before and after the move. False if the move is no error.
bool verdict_on_move(Score before, Score after, MoveErrorKind *kind);
