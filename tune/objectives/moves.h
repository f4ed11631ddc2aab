// The share of a suite's points, or of a player's moves, that short searches miss.
#pragma once

#include "tune/data/test_sets.h"
#include "tune/objectives/objective.h"

Objective *moves_objective(const ParameterSpace *space, const Tunables *start, const TestSets *tests, uint64_t nodes,
                           const WorkContext *work_context, Error *error);
