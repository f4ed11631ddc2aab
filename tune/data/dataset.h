// Labelled positions in memory, shuffled, with whole games held out for validation.
#pragma once

#include "tune/data/label_options.h"
#include "tune/data/packed.h"
#include "tune/data/record.h"
#include "tune/data/td_lambda.h"
#include "tune/work_context.h"

typedef struct {
    PackedPieces pieces;
    int16_t score;  // For White, or SCORE_NONE.
    uint8_t result; // A Result.
    uint8_t side;   // A Color.
    uint8_t phase;
    uint8_t game; // The low bits of its game's number, since the positions of one game are not independent.
    uint8_t castling_files[COLOR_COUNT]; // A bit for each rook that may castle.
} Sample;

_Static_assert(sizeof(Sample) == 32, "a hundred million samples must fit in memory");

typedef struct {
    Sample *items;
    size_t count, capacity;
} Samples;

typedef struct {
    Samples training, held_out;
    size_t games;  // That gave any position.
    size_t scored; // The samples that have a score.
} Dataset;

typedef struct {
    const char *const *paths;
    int path_count;
    double held_out_share;      // A game that is held out stays so at any larger share, whatever the seed.
    size_t max_positions;       // Reading stops there; 0 is no limit.
    uint64_t skipped_positions; // The games that hold the first so many are passed over.
    uint64_t seed;
    LabelOptions labels;
    TdLambda td;
    bool holds_out_records; // Each row counts as a game, as the oldest checkpoints need.
} DataRequest;

// Keeps the positions that `scored_move_is_quiet`. Free the set whether or not this succeeds.
bool dataset_load(Dataset *dataset, const DataRequest *request, const WorkContext *work_context, Error *error);
void dataset_free(Dataset *dataset);

// The filter on training data. A static evaluation cannot be expected to see through a check, a capture about to be
// made, or a mate. Where the move is not known, any capture that wins material counts as about to be made.
bool scored_move_is_quiet(const Position *position, ScoredMove scored);

// Of their positions and labels, in any order.
uint64_t samples_fingerprint(const Samples *samples);

// The score is for the side to move.
Sample sample_of(const Board *board, Score score, Result result);

// Makes room for that many more.
bool samples_reserve(Samples *samples, size_t more, Error *error);

Board sample_board(const Sample *sample);

// White's expected points by the sample's labels: `lambda` of its score's, the rest of its result's, or all of the one
// that it has. `scale` is the score that multiplies the odds by e.
double sample_target(const Sample *sample, double lambda, double scale);
