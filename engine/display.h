// Positions, evaluations and counts, laid out for people. The protocol and the command line show the same.
#pragma once

#include "engine/engine.h"
#include "perft/perft.h"

typedef struct {
    char text[16];
} ScoreName;

// As in "+0.35" or "#-4".
ScoreName display_score(Score score);

void display_position(Buffer *out, const Position *position, bool chess960);

// The classical evaluation term by term, and the net's. Returns the one in use, in centipawns for White.
int display_evaluation(Buffer *out, const Knowledge *knowledge, const Position *position);

// A line for each first move, then an empty one.
void display_division(Buffer *out, const PerftResult *result, bool chess960);
