#include "tune/train/trainer.h"

#include <math.h>

#include "base/cli/progress.h"
#include "base/clock.h"
#include "base/files/file.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/random.h"
#include "eval/nnue/network_file.h"
#include "tune/data/calibration.h"
#include "tune/train/batch_trainer.h"
#include "tune/train/checkpoint.h"
#include "tune/train/validation.h"

enum { COMPARED_SAMPLES = 10000, WARM_UP_STEPS = 200 };
static const WdlModel UNFITTED_WDL_MODEL = {{100, 100}, {100, 100}};

typedef struct {
    const TrainingRequest *request;
    const WorkContext *work_context;
    BatchTrainer trainer;
    uint32_t *blocks; // The epoch's order.
    TrainingProgress reached;
    Buffer checkpoint_path;
    Network *net;
    Progress progress;
    double samples_seen, share_at_start, start_score_size;
} TrainContext;

static uint64_t fingerprint_run(const TrainingRequest *request) {
    const Schedule *schedule = &request->schedule;
    const double settings[] = {schedule->epochs, schedule->batch_size, schedule->rate,
                               schedule->decay,  schedule->lambda,     schedule->damping};
    // A checkpoint of version 1 has no damping.
    const size_t size = sizeof settings - (schedule->damping > 0 ? 0 : sizeof *settings);
    return hash_chain(samples_fingerprint(&request->data->training), settings, size) ^ schedule->seed ^
           (request->start_is_built_in ? BUILT_IN_NET_FINGERPRINT
            : request->start           ? nnue_fingerprint(request->start)
                                       : 0);
}

static void order_blocks(TrainContext *training) {
    Random random = random_stream(training->request->schedule.seed, (uint64_t)training->reached.epoch);
    for (size_t i = 0; i < blocks_in(&training->request->data->training); i++) {
        const size_t other = random_index(&random, i + 1);
        training->blocks[i] = training->blocks[other];
        training->blocks[other] = (uint32_t)i;
    }
}

// Adam's first steps rest on a few gradients, and a short run has no time to undo them. So fine-tuning warms up over a
// fixed number of steps, and little data never reaches the full rate.
static float rate_at(const Schedule *schedule, int64_t step, double share) {
    const double warm_up = schedule->damping > 0 ? fmin((double)step / WARM_UP_STEPS, 1) : 1;
    return adam_rate(schedule->rate * warm_up, share);
}

// Returns the mean error of the batches that it ran.
static double run_epoch(TrainContext *training) {
    const Schedule *schedule = &training->request->schedule;
    const Samples *samples = &training->request->data->training;
    const size_t blocks = blocks_in(samples), batch_blocks = (size_t)max_int(schedule->batch_size / BLOCK_SAMPLES, 1);
    const int batches = (int)((blocks + batch_blocks - 1) / batch_blocks);
    // A gradient's noise grows with the root of the batch.
    const float damping = (float)(schedule->damping * sqrt((double)schedule->batch_size / DEFAULT_BATCH_SIZE));
    TrainingProgress *at = &training->reached;
    order_blocks(training);

    double error = 0, seen = 0;
    for (; at->batch < batches && !work_interrupted(training->work_context); at->batch++) {
        const double share = (at->epoch + (double)at->batch / batches) / schedule->epochs;
        const Range range = range_share(blocks, (int)at->batch, batches);
        at->steps++;
        const AdamStep step = {at->steps, rate_at(schedule, at->steps, share), (float)schedule->decay,
                               FLOAT_NETWORK_VALUE_LIMIT, damping};
        error += batch_trainer_step(&training->trainer,
                                    (Batch){samples, training->blocks + range.begin, range.end - range.begin}, step);
        if (training->samples_seen + seen == 0) training->share_at_start = share;
        seen += (double)samples->count / batches;
        progress_show(&training->progress, (share - training->share_at_start) / (1 - training->share_at_start),
                      "epoch %d of %d, %.0f samples a second", at->epoch + 1, schedule->epochs,
                      (training->samples_seen + seen) / progress_elapsed(&training->progress));
    }
    progress_clear(&training->progress);
    training->samples_seen += seen;
    if (at->batch >= batches) *at = (TrainingProgress){.run = at->run, .steps = at->steps, .epoch = at->epoch + 1};
    return seen > 0 ? error / seen : 0;
}

static bool run_epochs(TrainContext *training, TrainingSummary *summary, Error *error) {
    const TrainingRequest *request = training->request;
    const TrainingDefaults defaults = {request->defaults, request->shape.input_sets};
    training->progress = progress_start(training->work_context->log);
    while (training->reached.epoch < request->schedule.epochs && !work_interrupted(training->work_context)) {
        const int epoch = training->reached.epoch + 1;
        const double training_error = run_epoch(training);
        summary->held_out_end = batch_trainer_measure(&training->trainer, &request->data->held_out);
        if (isnan(summary->held_out_end))
            work_note(training->work_context, "epoch %d: error %.6f in training, none held out", epoch, training_error);
        else
            work_note(training->work_context, "epoch %d: error %.6f in training, %.6f held out", epoch, training_error,
                      summary->held_out_end);
        if (training->checkpoint_path.size && !checkpoint_save(training->checkpoint_path.bytes, &training->reached,
                                                               &defaults, &training->trainer.adam, error))
            return false;
    }
    summary->finished = training->reached.epoch >= request->schedule.epochs;
    summary->samples_per_second = training->samples_seen / progress_elapsed(&training->progress);
    return true;
}

static double rounding_error(const FloatNetwork *network, const Network *net, const Samples *samples) {
    const size_t count = min_size(samples->count, COMPARED_SAMPLES);
    double sum = 0;
    for (size_t i = 0; i < count; i++) {
        const Board board = sample_board(&samples->items[i]);
        sum += pow((double)nnue_evaluate(net, &board) - float_network_score(network, &samples->items[i]), 2);
    }
    return sqrt(sum / (double)count);
}

static double score_size(const FloatNetwork *network, const Samples *samples) {
    double sum = 0;
    for (size_t i = 0; i < min_size(samples->count, COMPARED_SAMPLES); i++)
        sum += fabsf(float_network_score(network, &samples->items[i]));
    return sum;
}

// The search's margins and the WDL model are fitted to the size of the start's scores.
static void match_scale(const TrainContext *training) {
    const FloatNetwork *network = &training->trainer.network;
    const double wanted = training->start_score_size, found = score_size(network, &training->request->data->training);
    if (wanted > 0 && found > 0) float_network_scale(network, (float)(wanted / found));
}

static bool deliver_net(TrainContext *training, TrainingSummary *summary, Error *error) {
    const TrainingRequest *request = training->request;
    const FloatNetwork *network = &training->trainer.network;
    if (request->keeps_scale) match_scale(training);
    float_network_quantise(network, training->net);
    training->net->wdl_model = request->start ? request->start->wdl_model : UNFITTED_WDL_MODEL;
    if (request->start) training->net->even_centipawns = request->start->even_centipawns;
    // Training games are too shallow to improve on a start's model.
    if (!request->start) calibrate_wdl_model(&training->net->wdl_model, &request->data->training);
    summary->rounding_error = rounding_error(network, training->net, &request->data->training);
    summary->validation_end = validation_error(&request->validation, training->net);
    if (!nnue_save(training->net, request->path, error)) return false;
    if (training->checkpoint_path.size) file_remove(training->checkpoint_path.bytes);
    return true;
}

static bool resume(TrainContext *training, Error *error) {
    const char *checkpoint = training->checkpoint_path.bytes;
    if (!checkpoint || !binary_file_has_name(checkpoint, &TRAINING_FORMAT)) return true;
    if (training->request->may_start_afresh && checkpoint_is_of_another_run(checkpoint, training->reached.run)) {
        work_note(training->work_context, "%s has other data or settings, so the training starts afresh", checkpoint);
        return true;
    }
    if (!checkpoint_load(checkpoint, &training->reached, &training->trainer.adam, error)) return false;
    work_note(training->work_context, "going on from %s", checkpoint);
    return true;
}

static bool train(TrainContext *training, TrainingSummary *summary, Error *error) {
    const TrainingRequest *request = training->request;
    if (request->start)
        float_network_from_quantised(&training->trainer.network, request->start, request->schedule.seed);
    else
        float_network_randomise(&training->trainer.network, request->schedule.seed);
    training->start_score_size = score_size(&training->trainer.network, &request->data->training);
    *summary = (TrainingSummary){.held_out_start = batch_trainer_measure(&training->trainer, &request->data->held_out),
                                 .validation_start =
                                     request->start ? validation_error(&request->validation, request->start) : NAN,
                                 .validation_end = NAN};

    if (!resume(training, error)) return false;
    summary->held_out_end = batch_trainer_measure(&training->trainer, &request->data->held_out);
    return run_epochs(training, summary, error) && (!summary->finished || deliver_net(training, summary, error));
}

bool trainer_check_shape(NetworkShape shape, const Network *start, Error *error) {
    if (!nnue_check_shape(shape, error)) return false;
    return !start ||
           (shape.hidden_size >= start->shape.hidden_size && shape.king_buckets >= start->shape.king_buckets) ||
           FAIL(error, "a net can grow but not shrink, and the start has a width of %d and %d king buckets",
                start->shape.hidden_size, start->shape.king_buckets);
}

Buffer trainer_checkpoint_path(const char *net_path) {
    Buffer path = {0};
    if (!file_is_stream(net_path)) buffer_print(&path, "%s.checkpoint", net_path);
    return path;
}

bool trainer_run(const TrainingRequest *request, const WorkContext *work_context, TrainingSummary *summary,
                 Error *error) {
    TrainContext training = {
        .request = request,
        .work_context = work_context,
        .blocks = calloc(blocks_in(&request->data->training), sizeof(uint32_t)),
        .reached.run = fingerprint_run(request),
        .checkpoint_path = trainer_checkpoint_path(request->path),
        .net = nnue_create(request->shape, error),
    };
    const bool trained =
        batch_trainer_init(&training.trainer, request->shape, work_context->pool, request->schedule.lambda, error) &&
        ((training.blocks && training.net && !training.checkpoint_path.failed) || FAIL(error, "out of memory")) &&
        train(&training, summary, error);
    batch_trainer_free(&training.trainer);
    free(training.blocks);
    if (trained && summary->finished && request->result)
        *request->result = training.net;
    else
        memory_free(training.net);
    buffer_free(&training.checkpoint_path);
    return trained;
}
