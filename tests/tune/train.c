#include <math.h>
#include <signal.h>
#include <unistd.h>

#include "base/file.h"
#include "base/memory.h"
#include "tests/support/tuning.h"
#include "tune/train/checkpoint.h"
#include "tune/train/trainer.h"

Test(train, the_gradient_matches_finite_differences) {
    Dataset data = dataset_of(scratch_games("games", "1000"));
    FloatNetwork *network = memory_allocate(sizeof *network), *gradient = memory_allocate_zeroed(sizeof *gradient);
    float_network_randomise(network, 1);
    const size_t count = 64;
    float_network_backpropagate(network, data.training.items, count, 0.5, gradient);

    const size_t king = (size_t)piece_of(WHITE, KING) * SQUARE_COUNT + FILE_E;
    for (size_t neuron = 0; neuron < NNUE_HIDDEN_SIZE; neuron += 17) {
        float *const probes[] = {&network->features[king][neuron], &network->biases[neuron],
                                 &network->output_weights[7][0][neuron], &network->output_weights[3][1][neuron],
                                 &network->output_biases[neuron % NNUE_OUTPUT_BUCKETS]};
        for (size_t i = 0; i < COUNT_OF(probes); i++) {
            const float value = *probes[i], step = 0.005F;
            *probes[i] = value + step;
            const double above = float_network_backpropagate(network, data.training.items, count, 0.5, NULL);
            *probes[i] = value - step;
            const double slope =
                (above - float_network_backpropagate(network, data.training.items, count, 0.5, NULL)) / (2 * step);
            *probes[i] = value;
            cr_expect_float_eq(((float *)gradient)[probes[i] - (float *)network], slope, 0.01 * fabs(slope) + 3e-4);
        }
    }
    memory_free(network);
    memory_free(gradient);
    dataset_free(&data);
}

Test(train, threads_learn_and_the_integer_net_is_close_to_the_float_one) {
    const char *games = SHALLOW_GAMES, *net = scratch_path("new.net");
    const Outcome outcome =
        RUN(&ENROQUE_TUNE, "train", games, "--out", net, "--epochs", "3", "--batch", "256", "--threads", "3");
    expect_outcome(outcome, STATUS_OK, "samples a second");
    cr_expect_lt(figure_after(outcome.err, "epoch 3: error "), figure_after(outcome.err, "epoch 1: error ") / 2);
    cr_expect_lt(figure_after(outcome.out, "moves scores by "), 3);
    cr_expect_not(file_exists(scratch_path("new.net.checkpoint")));
    expect_outcome(RUN(&ENROQUE_TUNE, "match", net, "classical", "--games", "2", "--nodes", "50"), STATUS_OK,
                   "over 2 games");
}

Test(train, a_warm_start_is_exactly_the_net) {
    Error error;
    Network *shipped = nnue_load(NULL, &error), *copy = memory_allocate_zeroed(sizeof *copy);
    FloatNetwork *network = memory_allocate(sizeof *network);
    cr_assert(shipped, "%s", error.message);
    float_network_from_quantised(network, shipped);
    float_network_quantise(network, copy);
    copy->wdl_model = shipped->wdl_model;
    cr_expect_eq(nnue_fingerprint(copy), nnue_fingerprint(shipped));
    memory_free(shipped);
    memory_free(copy);
    memory_free(network);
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
    TrainingRequest request = {&data, NULL, {3, 256, 0.002, 0.1, 1, 5}, scratch_path("unbroken")};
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
    cr_assert(checkpoint_save(scratch_path("checkpoint"), &(TrainingProgress){0}, &adam, &error));
    cr_expect_not(checkpoint_load(scratch_path("checkpoint"), &(TrainingProgress){0}, &adam, &error));
    expect_contains(error.message, "a value out of range");
    adam_free(&adam);
}

Test(train, no_error_is_claimed_when_nothing_is_held_out) {
    const char *rows = scratch_text("rows", START_FEN " | 20 | 0.5\n");
    const Outcome outcome = RUN(&ENROQUE_TUNE, "train", rows, "--out", scratch_path("net"), "--epochs", "1", "--json");
    expect_outcome(outcome, STATUS_OK, "\"held_out_end\": null");
    cr_expect_null(strstr(outcome.out, "held-out error"));
}

Test(train, says_when_it_has_spoilt_a_net) {
    const Outcome outcome = RUN(&ENROQUE_TUNE, "train", SHALLOW_GAMES, "--start", "net", "--rate", "0.5", "--epochs",
                                "1", "--batch", "256", "--out", scratch_path("net"));
    cr_expect_eq(outcome.status, STATUS_OK);
    expect_contains(outcome.err, "the held-out error rose");
}

Test(train, the_output_may_not_replace_the_data) {
    const char *games = scratch_games("games", "100");
    expect_outcome(RUN(&ENROQUE_TUNE, "train", games, "--out", games), STATUS_FAILED, "would replace an input");
}

Test(train, the_loop_plays_trains_and_tests) {
    const Outcome outcome = RUN(&ENROQUE_TUNE, "improve", scratch_path("loop"), "--rounds", "2", "--positions", "600",
                                "--nodes", "30", "--games", "2", "--json");
    cr_expect_eq(count_occurrences(outcome.out, "the new net scores"), 2, "%s", outcome.err);
    cr_expect_geq(figure_after(outcome.out, "\"positions\": "), 900);
    cr_expect(binary_file_has_name(scratch_path("loop/best.net"), &NNUE_FORMAT));
}

static Outcome improve_once(void) {
    return RUN(&ENROQUE_TUNE, "improve", scratch_path("loop"), "--rounds", "1", "--positions", "600", "--nodes", "30",
               "--games", "2", "--json");
}

Test(train, the_loop_goes_on_from_its_last_round) {
    const Outcome first = improve_once(), again = improve_once();
    cr_expect_lt(figure_after(first.out, "\"positions\": "), 900);
    cr_expect_geq(figure_after(again.out, "\"positions\": "), 900);
    cr_expect_eq(count_occurrences(again.err, "positions already"), 1, "%s", again.err);
}
