// Computes one bitbase by retrograde analysis, in steps of well under a millisecond.
#pragma once

#include "eval/endgame/bitbase.h"

typedef struct Retrograde Retrograde;

// Starts to fill `target`, whose sets must be zero, for the pieces of a sorted placement. Captures and pawn moves are
// looked up in `known`. Only there may the target itself be unfinished. NULL if there is no memory.
Retrograde *retrograde_create(Placement material, Bitbase *target, const BitbaseSet *known);
void retrograde_destroy(Retrograde *analysis);

// Returns whether the target is finished.
bool retrograde_step(Retrograde *analysis);
