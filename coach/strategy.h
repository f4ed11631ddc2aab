// What the sparring rules can see and decide, and the rules that a new profile starts with.
#pragma once

#include "optim/fuzzy.h"

typedef enum {
    SEES_LEAD,     // The engine's chances above even.
    SEES_DEFICIT,  // And below.
    SEES_RISE,     // In its chances, over the last moves.
    SEES_FALL,     // Likewise.
    SEES_ERRORS,   // The size of the player's last ones.
    SEES_PROGRESS, // Of the game, by its moves and its phase.
    SEES_HURRY,    // On the player's clock.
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

// With no rules.
void strategy_init(FuzzySystem *system);
void strategy_add_first_rules(FuzzySystem *system);
