// How a fuzzy classifier system learns: its rules and sets earn credit, and the rules breed and retire.
#pragma once

#include "base/random.h"
#include "optim/fuzzy/fuzzy.h"

// For what followed from the rules' acting on those values. `reward` runs from 0 to 100, and DEFAULT_CREDIT is neutral.
// Each rule that fired pays a part of its credit and gets its share of the reward, so that its credit tends to the mean
// reward of its firings. The set that decided a firing earns likewise, and moves toward a value that paid well.
void classifier_reward(FuzzySystem *system, const double values[], double reward);

// Breeds one rule from two of high credit. With `room` rules or more, it takes the place of the weakest.
void classifier_breed(FuzzySystem *system, int room, Random *random);
