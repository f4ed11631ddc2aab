// Targets for the checkpoints of training, tuning and matches.
#include "base/files/file.h"
#include "tests/fuzz/targets.h"
#include "tune/fit/checkpoint.h"
#include "tune/fit/run.h"
#include "tune/match/checkpoint.h"
#include "tune/train/checkpoint.h"

enum { FINGERPRINT_SIZE = 8, PROGRESS_SIZE = 88, BYTES_PER_WEIGHT = 12, DIMENSIONS = 2, EVALUATIONS = 60 };

// The net has as many weights as the input holds.
bool fuzz_training(Text input) {
    const Text body = checksummed_body(input);
    TrainingProgress reached = {.run = binary_take(&(BinaryReader){.rest = body}, FINGERPRINT_SIZE)};
    Adam adam;
    Error error;
    require(
        adam_init(&adam, body.length > PROGRESS_SIZE ? (body.length - PROGRESS_SIZE) / BYTES_PER_WEIGHT : 1, &error),
        "memory suffices");
    checkpoint_read_defaults(checksummed_with(body, &TRAINING_FORMAT), &(TrainingDefaults){0});
    checkpoint_load(file_with(input), &reached, &adam, &error);
    const bool loaded = checkpoint_load(checksummed_with(body, &TRAINING_FORMAT), &reached, &adam, &error);
    for (size_t i = 0; loaded && i < adam.count; i++)
        require(isfinite(adam.values[i]) && isfinite(adam.mean[i]) && isfinite(sqrtf(adam.variance[i])),
                "training goes on from numbers");
    adam_free(&adam);
    return loaded;
}

static void score_bowl(void *context, const double points[], int count, uint64_t round, double costs[]) {
    (void)context, (void)round;
    for (int i = 0; i < count; i++, points += DIMENSIONS) {
        require(fabs(points[0]) <= 9 && fabs(points[1]) <= 9, "only points within the ranges are scored");
        costs[i] = 1 + points[0] * points[0] + points[1] * points[1];
    }
}

static void slope_of_bowl(void *context, const double point[], uint64_t round, float gradient[]) {
    (void)context, (void)round;
    for (int i = 0; i < DIMENSIONS; i++) gradient[i] = (float)(2 * point[i]);
}

static bool fit_bowl(const Method *method, const char *checkpoint, bool is_interrupted) {
    Dimension dimensions[DIMENSIONS] = {{DIMENSION_INTEGER, -9, 9, 5, .step = 1},
                                        {DIMENSION_REAL, -9, 9, 5, .step = 1}};
    const ParameterSpace space = {DIMENSIONS, DIMENSIONS, dimensions,
                                  (TunedParameter[DIMENSIONS]){{.name = {"x"}}, {.name = {"y"}}}, .game = CHESS_GAME};
    const atomic_bool interrupted = is_interrupted;
    const WorkContext work_context = {.interrupted = &interrupted};
    Objective objective = {
        .problem = {.size = DIMENSIONS, .dimensions = dimensions, .score = score_bowl, .gradient = slope_of_bowl},
        .space = &space,
        .work_context = &work_context,
        .unit = "cost"};
    const RunRequest request = {.method = method,
                                .settings = {.seed = 1, .population = 4, .sideways = 2, .restarts = 2},
                                .evaluations = EVALUATIONS,
                                .checkpoint_path = checkpoint};
    Run run;
    const bool ran = run_fit(&run, &request, &objective, &(Error){0});
    run_free(&run);
    return ran;
}

// A checkpoint serves only its own run. So the input is laid over that of each method's run, behind the fingerprint.
static bool resume_with(const Method *method, Text overlay) {
    Buffer real = {0};
    require((file_exists(method->name) || fit_bowl(method, method->name, true)) &&
                file_read_all(method->name, MEBIBYTE, &real, &(Error){0}),
            "an interrupted run leaves a checkpoint");
    const Text body = checksummed_body(buffer_text(&real));
    uint8_t *bytes = (uint8_t *)real.bytes + (body.start - real.bytes);
    const size_t names_size = strlen(body.start) + 1;
    for (size_t i = FINGERPRINT_SIZE; i < min_size(overlay.length, body.length - names_size); i++)
        bytes[names_size + i] ^= (uint8_t)overlay.start[i];
    const bool resumed = fit_bowl(method, checksummed_with(body, &TUNING_FORMAT), false);
    buffer_free(&real);
    return resumed;
}

// Its first byte chooses the method, and the others are the bits to flip.
bool fuzz_tuning(Text input) {
    const Method *method = METHODS[input.length ? (unsigned char)input.start[0] % COUNT_OF(METHODS) : 0];
    fit_bowl(method, file_with(input), false);
    return resume_with(method, input);
}

bool fuzz_match(Text input) {
    const Text body = checksummed_body(input);
    const uint64_t fingerprint = binary_take(&(BinaryReader){.rest = body}, FINGERPRINT_SIZE);
    MatchStats stats;
    Error error;
    match_checkpoint_load((MatchCheckpoint){file_with(input), fingerprint}, &stats, &error);
    if (!match_checkpoint_load((MatchCheckpoint){checksummed_with(body, &MATCH_FORMAT), fingerprint}, &stats, &error))
        return false;
    require(isfinite(match_stats_elo(&stats).error) &&
                isfinite(sprt_llr((Sprt){0, 5, .model = ELO_LOGISTIC}, &stats)) &&
                isfinite(sprt_llr((Sprt){0, 5, .model = ELO_NORMALISED}, &stats)),
            "a match goes on from numbers");
    return true;
}
