#include <math.h>
#include <signal.h>
#include <unistd.h>

#include "base/files/file.h"
#include "base/memory.h"
#include "tests/support/tuning.h"
#include "tune/train/batch_trainer.h"
#include "tune/train/checkpoint.h"
#include "tune/train/shared_counts.h"
#include "tune/train/trainer.h"

static FloatNetwork new_float_network(NetworkShape shape) {
    float *values = memory_allocate_zeroed(float_network_size(shape) * sizeof(float));
    cr_assert(values);
    return float_network_over(shape, values);
}

enum { ALL_INPUTS = INPUTS_PIECES | INPUTS_HANDCRAFTED | INPUTS_COUNTS | INPUTS_THREATS };

Test(train, the_gradient_matches_finite_differences) {
    enum { WIDTH = 384, SAMPLES_USED = 64, KING_DEFENDS_F2 = KING * 256 + 13 };
    Dataset data = dataset_of(scratch_games("games", "1000"));
    const Sample *samples = data.training.items;
    const FloatNetwork network = new_float_network((NetworkShape){WIDTH, 4, ALL_INPUTS}),
                       gradient = new_float_network(network.shape);
    float_network_randomise(&network, 1);
    float_network_backpropagate(&network, samples, SAMPLES_USED, 0.5, &gradient);

    const int home_king = piece_of(WHITE, KING) * SQUARE_COUNT + FILE_E,
              advanced_king = 2 * NNUE_BUCKET_INPUTS + home_king + 8;
    for (int neuron = 0; neuron < WIDTH; neuron += 29) {
        float *const probes[] = {
            &network.tensors[TENSOR_FEATURES][home_king * WIDTH + neuron],
            &network.tensors[TENSOR_FEATURES][advanced_king * WIDTH + neuron],
            &network
                 .tensors[TENSOR_HANDCRAFTED][neuron / 29 * NNUE_HANDCRAFTED_WIDTH + neuron % NNUE_HANDCRAFTED_WIDTH],
            &network.tensors[TENSOR_THREATS][KING_DEFENDS_F2 * WIDTH + neuron],
            &network.tensors[TENSOR_BIASES][neuron],
            &network.tensors[TENSOR_OUTPUT_WEIGHTS][14 * WIDTH + neuron],
            &network.tensors[TENSOR_OUTPUT_WEIGHTS][7 * WIDTH + neuron],
            &network.tensors[TENSOR_COUNTS][(neuron / 29 * 2 * COUNT_SIZES + 1) * COUNT_PHASES + neuron % 2],
            &network.tensors[TENSOR_OUTPUT_BIASES][neuron % NNUE_OUTPUT_BUCKETS]};
        for (size_t i = 0; i < COUNT_OF(probes); i++) {
            const float value = *probes[i], step = 0.005F;
            *probes[i] = value + step;
            const double above = float_network_backpropagate(&network, samples, SAMPLES_USED, 0.5, NULL);
            *probes[i] = value - step;
            const double slope =
                (above - float_network_backpropagate(&network, samples, SAMPLES_USED, 0.5, NULL)) / (2 * step);
            *probes[i] = value;
            cr_expect_float_eq(gradient.tensors[TENSOR_FEATURES][probes[i] - network.tensors[TENSOR_FEATURES]], slope,
                               0.01 * fabs(slope) + 3e-4);
        }
    }
    memory_free(network.tensors[TENSOR_FEATURES]);
    memory_free(gradient.tensors[TENSOR_FEATURES]);
    dataset_free(&data);
}

Test(train, threads_learn_and_the_integer_net_is_close_to_the_float_one) {
    const char *games = SHALLOW_GAMES, *net = scratch_path("new.net");
    const Outcome outcome = RUN(&ENROQUE_TUNE, "train", "--no-match", games, "--out", net, "--epochs", "3", "--batch",
                                "256", "--threads", "3");
    expect_outcome(outcome, STATUS_OK, "samples a second");
    cr_expect_lt(figure_after(outcome.err, "epoch 3: error "), figure_after(outcome.err, "epoch 1: error ") / 2);
    cr_expect_lt(figure_after(outcome.out, "moves scores by "), 3);
    cr_expect_not(file_exists(scratch_path("new.net.checkpoint")));
    expect_outcome(RUN(&ENROQUE_TUNE, "match", net, "classical", "--games", "2", "--nodes", "50"), STATUS_OK,
                   "over 2 games");
}

Test(train, a_warm_start_is_exactly_the_net) {
    Error error;
    Network *shipped = nnue_load(NULL, &error), *copy = nnue_create(shipped->shape, &error);
    const FloatNetwork network = new_float_network(shipped->shape);
    float_network_from_quantised(&network, shipped, 1);
    float_network_quantise(&network, copy);
    copy->wdl_model = shipped->wdl_model;
    cr_expect_eq(nnue_fingerprint(copy), nnue_fingerprint(shipped));
    memory_free(shipped);
    memory_free(copy);
    memory_free(network.tensors[TENSOR_FEATURES]);
}

static Network *train_into(const char *name, const char *start, const char *width, const char *buckets,
                           const char *epochs) {
    const Outcome outcome =
        RUN(&ENROQUE_TUNE, "train", "--no-match", SHALLOW_GAMES, "--start", start, "--out", scratch_path(name),
            "--width", width, "--king-buckets", buckets, "--epochs", epochs, "--positions", "2000", "--batch", "512",
            "--damping", "0", "--rate", "0.002", "--threads", "2");
    cr_assert_eq(outcome.status, STATUS_OK, "%s", outcome.err);
    return nnue_load(scratch_path(name), &(Error){0});
}

static Network *parent, *grown;

static void expect_same_score(const Position *before, Move move, const Position *after) {
    (void)before, (void)move;
    if (nnue_evaluate(parent, &after->board) != nnue_evaluate(grown, &after->board))
        cr_assert_fail("%s", fen_format(after, FEN_X).text);
}

// The parent is trained first, so that its king buckets differ.
Test(train, a_grown_net_equals_its_parent) {
    parent = train_into("parent", SAMPLES "/net.v1", "256", "2", "1");
    grown = train_into("grown", scratch_path("parent"), "384", "8", "0");
    cr_assert(parent && grown && grown->shape.hidden_size == 384 && grown->shape.king_buckets == 8);
    const size_t bucket = (size_t)NNUE_BUCKET_INPUTS * 256;
    cr_expect_neq(memcmp(parent->tensors[TENSOR_FEATURES], nnue_weights(parent, TENSOR_FEATURES) + bucket,
                         bucket * sizeof(int16_t)),
                  0);
    for_random_moves(5, 30, expect_same_score);
    memory_free(parent);
    memory_free(grown);
    expect_outcome(RUN(&ENROQUE_TUNE, "train", "--no-match", SHALLOW_GAMES, "--start", scratch_path("grown"), "--width",
                       "256", "--out", scratch_path("shrunk")),
                   STATUS_FAILED, "a net can grow but not shrink");
}

// Neurons without weight in the output would hardly learn.
Test(train, new_neurons_take_a_part_of_the_output) {
    parent = nnue_load(NULL, &(Error){0});
    grown = train_into("grown", "net", "512", "1", "0");
    cr_assert(parent && grown);
    for_random_moves(5, 10, expect_same_score);
    const int16_t *added = nnue_weights(grown, TENSOR_OUTPUT_WEIGHTS) + parent->shape.hidden_size;
    cr_expect_neq(memcmp(added, (int16_t[NNUE_BLOCK]){0}, NNUE_BLOCK * sizeof *added), 0);
    memory_free(parent);
    memory_free(grown);
}

static double trained_error(const char *inputs_flag) {
    const Outcome outcome = RUN(&ENROQUE_TUNE, "train", "--no-match", SHALLOW_GAMES, "--out", scratch_path("net"),
                                "--epochs", "3", "--batch", "256", "--threads", "2", inputs_flag);
    cr_expect_lt(figure_after(outcome.out, "moves scores by "), 3);
    return figure_after(outcome.err, "epoch 3: error ");
}

Test(train, handcrafted_inputs_lower_the_error) {
    cr_expect_lt(trained_error("--handcrafted"), 0.9 * trained_error(NULL));
}

Test(train, new_inputs_start_without_weight_and_survive_growth) {
    const char *const starts[] = {SAMPLES "/net.v2", SAMPLES "/net.v3", SAMPLES "/net.v4"};
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        expect_outcome(RUN(&ENROQUE_TUNE, "train", "--no-match", SHALLOW_GAMES, "--start", starts[i], "--out",
                           scratch_path("grown"), "--handcrafted", "--counts", "--threats", "--width", "384",
                           "--king-buckets", "2", "--epochs", "0"),
                       STATUS_OK, "rounding");
        parent = nnue_load(starts[i], &(Error){0});
        grown = nnue_load(scratch_path("grown"), &(Error){0});
        cr_assert(parent && grown && grown->shape.input_sets == ALL_INPUTS);
        for_random_moves(5, 10, expect_same_score);
        memory_free(parent);
        memory_free(grown);
    }
}

Test(train, trained_threat_weights_survive_rounding_and_the_splitting_of_neurons) {
    const Outcome trained =
        RUN(&ENROQUE_TUNE, "train", "--no-match", SHALLOW_GAMES, "--start", "net", "--out", scratch_path("parent"),
            "--threats", "--rate", "0.002", "--damping", "0", "--batch", "256");
    cr_expect_lt(figure_after(trained.out, "moves scores by "), 15);
    expect_outcome(RUN(&ENROQUE_TUNE, "train", "--no-match", SHALLOW_GAMES, "--start", scratch_path("parent"), "--out",
                       scratch_path("grown"), "--width", "384", "--epochs", "0"),
                   STATUS_OK, "rounding");
    parent = nnue_load(scratch_path("parent"), &(Error){0});
    grown = nnue_load(scratch_path("grown"), &(Error){0});
    cr_assert(parent && grown);
    const Tensor threats = nnue_tensor(parent->shape, TENSOR_THREATS);
    int weighted = 0;
    for (int i = 0; i < tensor_size(threats); i++) weighted += nnue_value(parent, threats, i) != 0;
    cr_expect_gt(weighted, 10000);
    for_random_moves(5, 10, expect_same_score);
    memory_free(parent);
    memory_free(grown);
}

Test(train, threat_weights_stay_within_a_byte) {
    const NetworkShape shape = {NNUE_BLOCK, 1, INPUTS_PIECES | INPUTS_THREATS};
    Dataset data = dataset_of(scratch_text("rows", START_FEN " | 500 | 1.0\n"));
    Pool *pool = pool_create(2, &(Error){0});
    BatchTrainer trainer;
    cr_assert(batch_trainer_init(&trainer, shape, pool, 1, &(Error){0}));
    float_network_randomise(&trainer.network, 1);
    batch_trainer_step(&trainer, (Batch){&data.training, NULL, 1}, (AdamStep){.number = 1, .rate = 1, .limit = 2});
    float largest = 0;
    for (int i = 0; i < tensor_size(nnue_tensor(shape, TENSOR_THREATS)); i++)
        largest = fmaxf(largest, fabsf(trainer.network.tensors[TENSOR_THREATS][i]));
    cr_expect_float_eq(largest * THREAT_ONE, INT8_MAX, 1e-3);
    batch_trainer_free(&trainer);
    pool_destroy(pool);
    dataset_free(&data);
}

Test(train, a_king_bucket_without_positions_learns_through_the_factoriser) {
    const NetworkShape shape = {NNUE_BLOCK, 2, INPUTS_PIECES};
    Dataset data = dataset_of(scratch_text("rows", START_FEN " | 500 | 1.0\n"));
    Pool *pool = pool_create(3, &(Error){0});
    BatchTrainer trainer;
    cr_assert(batch_trainer_init(&trainer, shape, pool, 1, &(Error){0}));
    float_network_randomise(&trainer.network, 1);
    const int pawn = nnue_feature((Perspective){WHITE, 0, 0}, piece_of(WHITE, PAWN), 8) * NNUE_BLOCK;
    const float *seen = &trainer.network.tensors[TENSOR_FEATURES][pawn],
                *unseen = seen + NNUE_BUCKET_INPUTS * NNUE_BLOCK;
    for (int bucket = 0; bucket < NNUE_OUTPUT_BUCKETS; bucket++)
        trainer.network.tensors[TENSOR_OUTPUT_WEIGHTS][(2 * bucket + 1) * NNUE_BLOCK] = 0;
    trainer.network.tensors[TENSOR_BIASES][0] = 0.5F;
    const float before = *seen;

    // Adam's first step has the size of the rate.
    batch_trainer_step(&trainer, (Batch){&data.training, NULL, 1}, (AdamStep){1, 0.01F, 0, 2, 0});
    cr_expect_float_eq(fabsf(*unseen - before), 0.01, 1e-4);
    cr_expect_float_eq(fabsf(*seen - before), 0.02, 1e-4);
    batch_trainer_free(&trainer);
    pool_destroy(pool);
    dataset_free(&data);
}

static atomic_bool interrupted;

static void note_interrupt(int number) {
    (void)number;
    interrupted = true;
}

// A log that interrupts the trainer at its first note: writing to a pipe that has no reader raises a signal at once.
static FILE *open_interrupting_log(void) {
    int ends[2];
    cr_assert(pipe(ends) == 0 && close(ends[0]) == 0);
    signal(SIGPIPE, note_interrupt);
    return fdopen(ends[1], "w");
}

Test(train, a_resumed_run_ends_as_an_unbroken_one) {
    Dataset data = dataset_of(scratch_games("games", "2000"));
    Error error;
    WorkContext work_context = {.pool = pool_create(2, &error)};
    TrainingRequest request = {.data = &data,
                               .shape = {NNUE_BLOCK, 2, INPUTS_PIECES},
                               .schedule = {3, 256, 0.002, 0.1, 1, 5, 0},
                               .path = scratch_path("unbroken")};
    TrainingSummary summary;
    cr_assert(trainer_run(&request, &work_context, &summary, &error) && summary.finished);

    request.path = scratch_path("broken");
    WorkContext impatient = {.pool = work_context.pool, .log = open_interrupting_log(), .interrupted = &interrupted};
    cr_assert(trainer_run(&request, &impatient, &summary, &error) && !summary.finished && !file_exists(request.path));
    request.schedule.epochs++;
    cr_assert_not(trainer_run(&request, &work_context, &summary, &error));
    expect_contains(error.message, "broken.checkpoint: it belongs to a run with other data or settings");
    request.schedule.epochs--;
    data.training.items[0].score++;
    cr_expect_not(trainer_run(&request, &work_context, &summary, &error), "one label makes other data");
    data.training.items[0].score--;
    cr_assert(trainer_run(&request, &work_context, &summary, &error) && summary.finished);

    Buffer broken = contents_of(request.path), unbroken = contents_of(scratch_path("unbroken"));
    cr_expect(broken.size == unbroken.size && memcmp(broken.bytes, unbroken.bytes, broken.size) == 0);
    buffer_free(&broken);
    buffer_free(&unbroken);
    fclose(impatient.log);
    pool_destroy(work_context.pool);
    dataset_free(&data);
}

Test(train, a_checkpoint_with_an_impossible_value_is_refused) {
    Adam adam;
    Error error;
    cr_assert(adam_init(&adam, ADAM_BLOCK, &error));
    adam.variance[3] = -1;
    cr_assert(checkpoint_save(scratch_path("checkpoint"), &(TrainingProgress){0},
                              &(TrainingDefaults){FROM_SCRATCH, INPUTS_PIECES}, &adam, &error));
    cr_expect_not(checkpoint_load(scratch_path("checkpoint"), &(TrainingProgress){0}, &adam, &error));
    expect_contains(error.message, "a value out of range");
    adam_free(&adam);
}

Test(train, no_error_is_claimed_when_nothing_is_held_out) {
    const char *rows = scratch_text("rows", START_FEN " | 20 | 0.5\n");
    const Outcome outcome =
        RUN(&ENROQUE_TUNE, "train", "--no-match", rows, "--out", scratch_path("net"), "--epochs", "1", "--json");
    expect_outcome(outcome, STATUS_OK, "\"held_out_end\": null");
    cr_expect_null(strstr(outcome.out, "held-out error"));
}

Test(train, says_when_it_has_spoilt_a_net) {
    const Outcome outcome = RUN(&ENROQUE_TUNE, "train", "--no-match", SHALLOW_GAMES, "--start", "net", "--rate", "0.5",
                                "--damping", "0", "--epochs", "1", "--batch", "256", "--out", scratch_path("net"));
    cr_expect_eq(outcome.status, STATUS_OK);
    expect_contains(outcome.err, "the held-out error rose");
}

Test(train, the_output_may_not_replace_the_data) {
    const char *games = scratch_games("games", "100");
    expect_outcome(RUN(&ENROQUE_TUNE, "train", "--no-match", games, "--out", games), STATUS_FAILED,
                   "would replace an input");
}

Test(train, a_count_that_no_position_has_learns_from_the_smaller_ones) {
    Dataset data = dataset_of(scratch_text("rows", "4k3/pppp4/8/8/8/8/8/1NN1K3 w - - | 900 | 1.0\n"));
    Pool *pool = pool_create(2, &(Error){0});
    BatchTrainer trainer;
    cr_assert(batch_trainer_init(&trainer, (NetworkShape){NNUE_BLOCK, 1, INPUTS_PIECES | INPUTS_COUNTS}, pool, 1,
                                 &(Error){0}));
    batch_trainer_step(&trainer, (Batch){&data.training, NULL, 1}, (AdamStep){1, 0.01F, 0, 2, 0});
    enum { KNIGHTS_ROW = 16 };
    const float *knights = &trainer.network.tensors[TENSOR_COUNTS][KNIGHTS_ROW * COUNT_SIZES * COUNT_PHASES];
    for (int size = 4; size <= 10; size++)
        cr_expect_gt(knights[size * COUNT_PHASES], knights[(size - 1) * COUNT_PHASES] + SHARED_COUNTS_MAX_RATE);
    batch_trainer_free(&trainer);
    pool_destroy(pool);
    dataset_free(&data);
}

static double drift;
static int drift_count;

static void add_drift(const Position *before, Move move, const Position *after) {
    (void)before, (void)move;
    drift += fabs(sigmoid(nnue_evaluate(parent, &after->board) / (double)NNUE_SCALE) -
                  sigmoid(nnue_evaluate(grown, &after->board) / (double)NNUE_SCALE));
    drift_count++;
}

// The mean change in expected points when a few games are trained into the built-in net.
static double drift_with(const char *flag, const char *other_flag) {
    expect_outcome(RUN(&ENROQUE_TUNE, "train", "--no-match", SHALLOW_GAMES, "--start", "net", "--out",
                       scratch_path("net"), flag, other_flag),
                   STATUS_OK, "rounding");
    parent = nnue_load(NULL, &(Error){0});
    grown = nnue_load(scratch_path("net"), &(Error){0});
    drift = drift_count = 0;
    for_random_moves(6, 10, add_drift);
    memory_free(parent);
    memory_free(grown);
    return drift / drift_count;
}

Test(train, the_defaults_hardly_move_a_good_net_on_little_data) {
    cr_expect_lt(drift_with(NULL, NULL), 0.01);
    cr_expect_lt(drift_with("--epochs=16", NULL), 0.01);
    cr_expect_gt(drift_with("--epochs=16", "--rate=0.02"), 0.01);
}
