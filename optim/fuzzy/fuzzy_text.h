// Fuzzy rules and sets as people read and edit them.
#pragma once

#include "base/buffer.h"
#include "base/error.h"
#include "optim/fuzzy/fuzzy.h"

// Adds a rule such as "50 if lead is high and check is not true then ease is low". The credit may be left out.
bool fuzzy_read_rule(FuzzySystem *system, Text text, Error *error);
// Without its credit.
void fuzzy_write_rule(Buffer *out, const FuzzySystem *system, const FuzzyRule *rule);

// As in "lead high 55 70 100 100 50": the corners, then the credit.
bool fuzzy_read_set(FuzzySystem *system, Text text, Error *error);
void fuzzy_write_set(Buffer *out, const FuzzySystem *system, int variable, int set);
