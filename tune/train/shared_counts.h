// Parameters that the counts' weights share in training, so that a rare size of a set learns from the common ones.
//
// A set's weight at some size is the sum of a step for each size up to that one, and of a slope times the size. Like
// the factoriser's, their changes are folded into the weights at once, and cost nothing in play.
#pragma once

#include "optim/adam.h"
#include "tune/train/float_network.h"

// They lie as the weights do. A set of size 0 has no step, so that place holds the slope.
enum { SHARED_COUNTS_SIZE = (COUNT_ROWS * COUNT_SIZES * COUNT_PHASES + ADAM_BLOCK - 1) / ADAM_BLOCK * ADAM_BLOCK };

// A higher learning rate is held to this, since each of them moves many weights.
#define SHARED_COUNTS_MAX_RATE 0.0002F

// Works out their gradient from that of the weights.
void shared_counts_gather(float shared_slopes[], const float weight_slopes[]);

// Adds their changes to the weights, and zeroes them.
void shared_counts_fold(float changes[], float weights[]);
