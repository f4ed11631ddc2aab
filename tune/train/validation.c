#include "tune/train/validation.h"

#include <math.h>

#include "base/memory.h"
#include "eval/nnue/accumulator.h"
#include "tune/data/source.h"

// A scale is the number of centipawns that multiplies the odds by e.
static const double LABELS_SCALE = 100, LEAST_SCALE = 20, GREATEST_SCALE = 1000, SCALE_PRECISION = 0.1;

typedef struct {
    Samples *samples;
    Result result;
} ValidationReader;

static void add_sample(void *context, const Position *position, ScoredMove scored) {
    const ValidationReader *reader = context;
    if (scored.score != SCORE_NONE || reader->result != RESULT_UNKNOWN)
        reader->samples->items[reader->samples->count++] = sample_of(&position->board, scored.score, reader->result);
}

static bool add_game(void *context, const GameRecord *game, Error *error) {
    return samples_reserve(context, (size_t)game->move_count, error) &&
           record_replay(game, add_sample, &(ValidationReader){context, game->result}, error);
}

bool validation_load(Samples *samples, const char *path, Warnings warnings, Error *error) {
    *samples = (Samples){0};
    GameSink sink = {.visit = add_game, .context = samples, .warnings = warnings};
    return !path || (source_read(path, &sink, error) &&
                     (samples->count || FAIL(error, "%s: it has no position with a score or a result", path)));
}

typedef struct {
    double centipawns, target; // For White.
} Judgement;

static double error_at(const Judgement judgements[], size_t count, double scale) {
    double sum = 0;
    for (size_t i = 0; i < count; i++) {
        const double miss = sigmoid(judgements[i].centipawns / scale) - judgements[i].target;
        sum += miss * miss;
    }
    return 1000 * sum / (double)count;
}

// By ternary search.
static double least_error(const Judgement judgements[], size_t count) {
    double low = LEAST_SCALE, high = GREATEST_SCALE;
    while (high - low > SCALE_PRECISION) {
        const double third = (high - low) / 3;
        if (error_at(judgements, count, low + third) < error_at(judgements, count, high - third))
            high -= third;
        else
            low += third;
    }
    return error_at(judgements, count, low);
}

double validation_error(const Samples *samples, const Network *net) {
    Judgement *judgements = samples->count ? calloc(samples->count, sizeof *judgements) : NULL;
    if (!judgements) return NAN;
    for (size_t i = 0; i < samples->count; i++) {
        const Sample *sample = &samples->items[i];
        const Board board = sample_board(sample);
        const int centipawns = score_to_centipawns(nnue_score_scale(net), nnue_evaluate(net, &board), sample->phase);
        judgements[i] =
            (Judgement){board.side == WHITE ? centipawns : -centipawns, sample_target(sample, 1, LABELS_SCALE)};
    }
    const double error = least_error(judgements, samples->count);
    free(judgements);
    return error;
}
