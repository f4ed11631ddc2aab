// Ant colony optimisation (ACO): finds the best tour of a graph.
#pragma once

#include "base/error.h"
#include "optim/tour.h"

bool colony_plan(const Graph *graph, Random *random, Tour *tour, Error *error);
