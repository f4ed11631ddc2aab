#include "tune/train/recipe.h"

const NetworkShape DEFAULT_SHAPE = {.hidden_size = 256, .king_buckets = 1, .input_sets = INPUTS_PIECES};

const Recipe FROM_SCRATCH = {
    .schedule = {.epochs = 16, .batch_size = DEFAULT_BATCH_SIZE, .rate = 0.002, .decay = 0.1, .lambda = 1, .seed = 1}};

// With damping, a weight moves by the evidence for the move, so the net changes as much as the data warrants. A single
// epoch keeps it from memorising the luck in each game's labels. Labels that look further ahead agree better with top
// engines' scores, but the net then plays no better.
const Recipe FINE_TUNING = {.schedule = {.epochs = 1,
                                         .batch_size = DEFAULT_BATCH_SIZE,
                                         .rate = 0.0002,
                                         .decay = 0.02,
                                         .lambda = 1,
                                         .seed = 1,
                                         .damping = 0.6},
                            .td = {.lambda = 0.93, .mistake_share = 0.5}};
