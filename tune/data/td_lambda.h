// Temporal difference learning, TD(lambda): a position is labelled by the scores that followed it, as well as its own.
// So a net learns of advantages that take longer to tell than a search can see.
#pragma once

#include "tune/data/record.h"

typedef struct {
    double lambda; // For each ply. At 0, a position is labelled by its own score.
    // When a side's chances fall after its own move, this share of the fall is put down to the move, and is left out
    // of the labels before it. A mistake says nothing of the position, and mistakes are most of a shallow game's luck.
    double mistake_share;
} TdLambda;

// Copies the game, and replaces each score by its lambda-return: a mean of the winning chances from there on, in which
// each further ply counts `lambda` times as much. The last score stands for all that follows it. Mate scores are kept.
void td_lambda_relabel(const GameRecord *game, TdLambda td, GameRecord *relabelled);
