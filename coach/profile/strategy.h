// What the sparring rules can see and decide, and the rules that a new profile starts with.
#pragma once

#include "optim/fuzzy/fuzzy.h"

typedef enum {
    SEES_LEAD,     // The engine's chances above even.
    SEES_DEFICIT,  // The engine's chances below even.
    SEES_RISE,     // The rise in its chances over the last moves.
    SEES_FALL,     // The fall in them.
    SEES_ERRORS,   // The size of the player's last errors.
    SEES_PROGRESS, // How far the game has gone, by its moves and its phase.
    SEES_HURRY,    // Time pressure on the player.
    SEES_CALM,     // The moves since a tactic was left.
    SEES_MISSED,   // The player missed the last tactic, and lately.
    CONDITION_COUNT,
    ACTS_EASE = CONDITION_COUNT,
    ACTS_PRESS,
    ACTS_SHARPEN,
    ACTS_SIMPLIFY,
    ACTS_OFFER,
    STRATEGY_VARIABLE_COUNT,
} StrategyVariable;

void strategy_init(FuzzySystem *system);
