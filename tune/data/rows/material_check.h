// Whether labels favour the side that has more material. Labels from the wrong point of view do so only on White's
// moves.
#pragma once

#include "base/error.h"
#include "boards/chess/board.h"
#include "tune/data/label_options.h"

// Positions, by the side to move.
typedef struct {
    int64_t agreeing[2], disagreeing[2];
} MaterialCheck;

// White's lead, in centipawns.
int material_balance(const Board *board);

// Only the signs count. A level position or label shows nothing.
void material_check_add(MaterialCheck *check, Color side, int balance, int label_for_white);

// Whether the labels agree clearly on both sides' moves.
bool material_check_confirms(const MaterialCheck *check);

// Fails if they disagree on Black's moves. `label` is "score" or "result", and `view` is how they were read.
bool material_check_passes(const MaterialCheck *check, const char *label, PointOfView view, Error *problem);
