// A validation set: positions whose scores judge a net, and from which nothing is learnt.
#pragma once

#include "eval/nnue/network.h"
#include "tune/data/dataset.h"

// Reads all of a data file's labelled positions, quiet or not, with scores in centipawns. A NULL path gives none. Free
// the items whether or not this succeeds.
bool validation_load(Samples *samples, const char *path, Warnings warnings, Error *error);

// 1,000 times the mean squared error in expected points, at the scale of scores that suits the net best. So a net gains
// nothing by larger or smaller scores. NAN without samples.
double validation_error(const Samples *samples, const Network *net);
