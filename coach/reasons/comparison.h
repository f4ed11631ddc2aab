// The best line and the line of the move played, each played out until its material is settled.
#pragma once

#include "coach/analyser.h"

// Both lines start before the move, and their scores are the mover's.
typedef struct {
    const Game *before;
    PvLine best, played;
} MoveComparison;

// Searches both lines with that effort.
MoveComparison compare_move(const Analyser *analyser, const Game *before, Move played, int effort);

// The end of a search's line is its least sure part, and may stop within an exchange. So this searches the rest afresh.
void comparison_play_out(MoveComparison *lines, const Analyser *analyser);

// The played line from the opponent's answer on, with the opponent's score.
PvLine comparison_reply(const MoveComparison *lines);
