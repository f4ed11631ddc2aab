#include "base/files/file.h"
#include "base/memory.h"
#include "tune/commands/test_match.h"
#include "tune/commands/validation_flag.h"
#include "tune/train/checkpoint.h"
#include "tune/train/trainer.h"

// The match that tests the new net.
typedef struct {
    MatchSetup setup;
    Tunables reference;
    MatchStats stats;
    Buffer opponent;
    bool is_finished;
} NetTest;

static NetworkShape read_shape(const Job *job, NetworkShape fallback, unsigned input_sets) {
    return (NetworkShape){(int)arguments_integer(job->arguments, "width", fallback.hidden_size),
                          (int)arguments_integer(job->arguments, "king-buckets", fallback.king_buckets),
                          input_sets | (arguments_has(job->arguments, "handcrafted") ? INPUTS_HANDCRAFTED : 0) |
                              (arguments_has(job->arguments, "counts") ? INPUTS_COUNTS : 0) |
                              (arguments_has(job->arguments, "threats") ? INPUTS_THREATS : 0)};
}

static Recipe read_recipe(const Job *job, Recipe defaults) {
    const Arguments *arguments = job->arguments;
    const Schedule *usual = &defaults.schedule;
    const int epochs = (int)arguments_integer(arguments, "epochs", usual->epochs);
    const double rate = usual->damping > 0 ? usual->rate / max_int(epochs, 1) : usual->rate;
    return (Recipe){{.epochs = epochs,
                     .batch_size = (int)arguments_integer(arguments, "batch", usual->batch_size),
                     .rate = arguments_real(arguments, "rate", rate),
                     .decay = arguments_real(arguments, "decay", usual->decay),
                     .lambda = arguments_real(arguments, "lambda", usual->lambda),
                     .damping = arguments_real(arguments, "damping", usual->damping),
                     .seed = job->seed},
                    {.lambda = arguments_real(arguments, "td-lambda", defaults.td.lambda),
                     .mistake_share = arguments_real(arguments, "mistake-share", defaults.td.mistake_share)},
                    defaults.holds_out_records};
}

static TrainingDefaults defaults_for(const Network *parent, const char *out) {
    TrainingDefaults defaults = {parent ? FINE_TUNING : FROM_SCRATCH,
                                 (parent ? parent->shape : DEFAULT_SHAPE).input_sets};
    Buffer checkpoint = trainer_checkpoint_path(out);
    if (checkpoint.size) checkpoint_read_defaults(checkpoint.bytes, &defaults);
    buffer_free(&checkpoint);
    return defaults;
}

static void send_json(FILE *out, const TrainingSummary *summary, const NetTest *test) {
    Json json = json_begin();
    json_boolean(&json, "finished", summary->finished);
    json_real(&json, "held_out_start", summary->held_out_start, FIGURE_DIGITS);
    json_real(&json, "held_out_end", summary->held_out_end, FIGURE_DIGITS);
    json_real(&json, "validation_start", summary->validation_start, FIGURE_DIGITS);
    json_real(&json, "validation_end", summary->validation_end, FIGURE_DIGITS);
    json_fixed(&json, "samples_per_second", summary->samples_per_second, 0);
    verdict_write_json(&json, test->is_finished ? gain_of_match(&test->stats) : GAIN_UNKNOWN,
                       match_stats_games(&test->stats) ? BASIS_GAMES : BASIS_ERROR);
    if (match_stats_games(&test->stats)) {
        json_boolean(&json, "match_finished", test->is_finished);
        json_string(&json, "opponent", buffer_text(&test->opponent));
        match_write_json(&json, &test->setup.request, &test->stats);
    }
    json_send(&json, out);
}

static void show_summary(const Job *job, const TrainingSummary *summary) {
    Buffer out = {0};
    if (!isnan(summary->held_out_end))
        buffer_print(&out, "held-out error %.6f -> %.6f, at ", summary->held_out_start, summary->held_out_end);
    buffer_print(&out, "%.0f samples a second\n", summary->samples_per_second);
    if (summary->finished)
        buffer_print(&out, "rounding to integers moves scores by %.2f (root mean square)\n", summary->rounding_error);
    else if (file_is_stream(arguments_text(job->arguments, "out", "")))
        work_note(&job->work_context, "interrupted: no net is written, and a pipe or a device has no checkpoint");
    else
        work_note(&job->work_context, "interrupted: no net is written yet; the same command goes on from here");
    if (!isnan(summary->validation_end)) {
        buffer_print(&out, "validation error ");
        if (!isnan(summary->validation_start)) buffer_print(&out, "%.2f -> ", summary->validation_start);
        buffer_print(&out, "%.2f\n", summary->validation_end);
    }
    buffer_send(&out, job->out);
    if (summary->finished && summary->held_out_end > summary->held_out_start)
        work_note(&job->work_context, "the held-out error rose: try more data, fewer --epochs, or a lower --rate");
}

// The net is written already, so an interruption only shortens the match.
static bool test_net(Job *job, Network *net, NetTest *test) {
    Tunables trained = job->tunables;
    trained.net = net;
    MatchRequest request = test->setup.request;
    request.first.tunables = &trained;
    if (!test_match_run(request, job, &test->stats)) return false;

    if (arguments_has(job->arguments, "start") || arguments_has(job->arguments, "reference"))
        test_match_name_opponent(&test->opponent, job, &job->tunables);
    else
        buffer_print(&test->opponent, "the built-in NNUE");
    test->is_finished = !work_interrupted(&job->work_context);
    test_match_show_verdict(job, &request, &test->stats, buffer_text(&test->opponent).start,
                            test->is_finished ? NULL : "the net is written, but its match was interrupted");
    return true;
}

static ExitStatus train_and_test(Job *job, NetTest *test) {
    const char *start = arguments_text(job->arguments, "start", NULL), *out = arguments_text(job->arguments, "out", "");
    const bool keeps_scale = arguments_has(job->arguments, "keep-scale");
    if (keeps_scale && !start) {
        error_set(job->error, "--keep-scale needs --start");
        return STATUS_USAGE;
    }
    if (!job_claim_flag(job, "out", &NNUE_FORMAT) ||
        !job_claim_checkpoint(job, trainer_checkpoint_path(out), &TRAINING_FORMAT))
        return STATUS_FAILED;
    if (start && strcmp(start, "net") != 0 && !tunables_load_net(&job->tunables, start, job->error))
        return STATUS_FAILED;

    if (!test_match_choose_opponent(&test->setup.request, job, &job->tunables, &test->reference)) return STATUS_FAILED;
    const Network *parent = start ? job->tunables.net : NULL;
    const TrainingDefaults defaults = defaults_for(parent, out);
    const Recipe recipe = read_recipe(job, defaults.recipe);
    Dataset data = {0};
    Network *net = NULL;
    TrainingRequest request = {.data = &data,
                               .start = parent,
                               .start_is_built_in = parent && !job->tunables.from_file.net,
                               .shape = read_shape(job, parent ? parent->shape : DEFAULT_SHAPE, defaults.input_sets),
                               .schedule = recipe.schedule,
                               .defaults = defaults.recipe,
                               .keeps_scale = keeps_scale || (parent && recipe.td.lambda > 0),
                               .path = out,
                               .result = &net};
    DataRequest wanted = job_data(job, TRAINING_HELD_OUT_SHARE);
    wanted.td = recipe.td;
    wanted.holds_out_records = recipe.holds_out_records;
    TrainingSummary summary;
    const bool trained = trainer_check_shape(request.shape, parent, job->error) &&
                         validation_flag_read(job, wanted.paths, wanted.path_count, &request.validation) &&
                         dataset_load(&data, &wanted, &job->work_context, job->error) &&
                         trainer_run(&request, &job->work_context, &summary, job->error);
    dataset_free(&data);
    free(request.validation.items);
    if (!trained) return STATUS_FAILED;

    show_summary(job, &summary);
    const bool wants_match = net && recipe.schedule.epochs > 0 && !arguments_has(job->arguments, "no-match");
    if (net && !wants_match) fputs("untested: only the error was measured, and not play\n", job->out);
    const bool tested = !wants_match || test_net(job, net, test);
    if (tested && job->wants_json) send_json(job->out, &summary, test);
    memory_free(net);
    return status_of(tested);
}

static ExitStatus train(Job *job) {
    NetTest test = {0};
    ExitStatus status = match_setup_read(&test.setup, job, TEST_MATCH_NODES);
    if (status == STATUS_OK) status = train_and_test(job, &test);
    match_setup_free(&test.setup);
    tunables_free(&test.reference);
    buffer_free(&test.opponent);
    return status;
}

static ExitStatus run(Call *call) { return run_job(call, (JobKind){.work = train}); }

static const Flag FLAGS[] = {
    FLAGS_FOR("The run"),
    FLAG_OUT("NET", "the net file to write"),
    FLAG_INPUT("start", "NET", "a net file to go on from, or \"net\" for the built-in one (default: random weights)"),
    FLAG_COUNT("positions", 1, 1e12, "use only about this many, from the start of the data"),
    FLAG_VALIDATE,
    FLAGS_FOR("The net's shape"),
    FLAG_COUNT("width", NNUE_BLOCK, NNUE_MAX_HIDDEN_SIZE,
               "the accumulator's size, a multiple of 128 (default: the start's, or 256)"),
    FLAG_COUNT("king-buckets", 1, NNUE_MAX_KING_BUCKETS, "1, 2, 4 or 8 (default: the start's, or 1)"),
    FLAG_TOGGLE("handcrafted", "add inputs for threats, king safety and pawn structure, if the start lacks them"),
    FLAG_TOGGLE("counts", "add inputs for material, the pieces' reach, defence and space, if the start lacks them"),
    FLAG_TOGGLE("threats",
                "add inputs for attacked and defended pieces and for pairs of pawns, if the start lacks them"),
    FLAGS_FOR("The optimiser"),
    FLAG_COUNT("epochs", 0, 1e6, "passes over the data (default 16, or 1 with --start); 0 only grows the start"),
    FLAG_COUNT("batch", 32, 1e7, "samples in each step (default 4096)"),
    FLAG_NUMBER("rate", 1e-9, 1, "the highest learning rate (default 0.002, or 0.0002 / epochs with --start)"),
    FLAG_NUMBER("damping", 0, 1000,
                "shrinks the steps of weights with small gradients (default 0, or 0.6 with --start)"),
    FLAG_NUMBER("decay", 0, 1, "weight decay (default 0.1, or 0.02 with --start)"),
    FLAGS_FOR("The target"),
    FLAG_NUMBER("lambda", 0, 1, "the share of the score in the target; the rest is the result (default 1)"),
    FLAG_NUMBER("td-lambda", 0, 1, "mixes in later scores, fading by this a ply (default 0, or 0.93 with --start)"),
    FLAG_NUMBER("mistake-share", 0, 1,
                "the share of a side's own losses that --td-lambda leaves out (default 0, or 0.5 with --start)"),
    FLAG_TOGGLE("keep-scale", "keep the scores as large as those of --start, even with --td-lambda 0"),
    FLAGS_FOR("The match that tests the net"),
    FLAG_INPUT("reference", "PLAYER",
               "the opponent: a net or weights file, net or classical (default: the start, or net)"),
    FLAG_COUNT("nodes", 1, 1e9, "for each move (default 1000)"),
    FLAGS_OF_GAMES,
    FLAG_NO_MATCH,
    FLAGS_OF_SPRT,
    FLAGS_OF_LABELS,
    FLAGS_FOR("General"),
    FLAG_FORCE,
    FLAG_JOB_THREADS,
    FLAG_JOB_SEED,
    FLAG_JSON,
    END_OF_FLAGS,
};

const Command TRAIN_COMMAND = {"train",   "FILE...", "train a net", 1,
                               MAX_FILES, FLAGS,     run,           .example = "my.games --start net --out my.net"};
