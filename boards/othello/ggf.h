// Reads an Othello game in the Generic Game Format (GGF), as in "(;GM[Othello]BO[8 ... *]B[F5]W[D6//1.5];)".
#pragma once

#include "boards/othello/rules.h"

enum { MAX_GGF_PLIES = 2 * GRID_SQUARES };

// In seconds.
typedef struct {
    bool is_used;
    double left, increment;
} GgfClock;

typedef struct {
    State start, state;
    Move moves[MAX_GGF_PLIES]; // With every pass.
    int move_count;
    GgfClock clocks[OTHELLO_PLAYERS];
} GgfGame;

void ggf_start(GgfGame *game, const State *start);
bool ggf_read(Text text, GgfGame *game, Error *error);

// Plays a move with its optional score and seconds, as in "F5/-1.5/0.25".
bool ggf_play(GgfGame *game, Text item, Error *error);
