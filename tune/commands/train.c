#include "base/file.h"
#include "tune/commands/commands.h"
#include "tune/train/trainer.h"

static NetworkShape read_shape(const Job *job, NetworkShape fallback) {
    return (NetworkShape){(int)arguments_integer(job->arguments, "width", fallback.hidden_size),
                          (int)arguments_integer(job->arguments, "king-buckets", fallback.king_buckets),
                          fallback.has_handcrafted || arguments_has(job->arguments, "handcrafted")};
}

static Schedule read_schedule(const Job *job) {
    return (Schedule){
        .epochs = (int)arguments_integer(job->arguments, "epochs", DEFAULT_SCHEDULE.epochs),
        .batch_size = (int)arguments_integer(job->arguments, "batch", DEFAULT_SCHEDULE.batch_size),
        .rate = arguments_real(job->arguments, "rate", DEFAULT_SCHEDULE.rate),
        .decay = arguments_real(job->arguments, "decay", DEFAULT_SCHEDULE.decay),
        .lambda = arguments_real(job->arguments, "lambda", DEFAULT_SCHEDULE.lambda),
        .seed = job->seed,
    };
}

static void send_json(FILE *out, const TrainingSummary *summary) {
    Json json = json_begin();
    json_boolean(&json, "finished", summary->finished);
    json_real(&json, "held_out_start", summary->held_out_start, FIGURE_DIGITS);
    json_real(&json, "held_out_end", summary->held_out_end, FIGURE_DIGITS);
    json_fixed(&json, "samples_per_second", summary->samples_per_second, 0);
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
    buffer_send(&out, job->out);
    if (job->wants_json) send_json(job->out, summary);
    if (summary->finished && summary->held_out_end > summary->held_out_start)
        work_note(&job->work_context, "the held-out error rose: try more data, fewer --epochs, or a lower --rate");
}

static ExitStatus train(Job *job) {
    const char *start = arguments_text(job->arguments, "start", NULL), *out = arguments_text(job->arguments, "out", "");
    const bool keeps_scale = arguments_has(job->arguments, "keep-scale");
    if (keeps_scale && !start) {
        error_set(job->error, "--keep-scale needs --start");
        return STATUS_USAGE;
    }
    if (!job_claim_flag(job, "out", FILE_NET) ||
        !job_claim_checkpoint(job, trainer_checkpoint_path(out), FILE_TRAINING_CHECKPOINT))
        return STATUS_FAILED;
    if (start && strcmp(start, "net") != 0 && !tunables_load_net(&job->tunables, start, job->error))
        return STATUS_FAILED;

    const Network *parent = start ? job->tunables.net : NULL;
    Dataset data;
    const TrainingRequest request = {.data = &data,
                                     .start = parent,
                                     .start_is_built_in = parent && !job->tunables.from_file.net,
                                     .shape = read_shape(job, parent ? parent->shape : DEFAULT_SHAPE),
                                     .schedule = read_schedule(job),
                                     .keeps_scale = keeps_scale,
                                     .path = out};
    if (!trainer_check_shape(request.shape, parent, job->error)) return STATUS_FAILED;
    const DataRequest wanted = job_data(job, TRAINING_HELD_OUT_SHARE);
    TrainingSummary summary;
    const bool trained = dataset_load(&data, &wanted, &job->work_context, job->error) &&
                         trainer_run(&request, &job->work_context, &summary, job->error);
    if (trained) show_summary(job, &summary);
    dataset_free(&data);
    return status_of(trained);
}

static ExitStatus run(Call *call) { return run_job(call, (JobKind){.work = train}); }

static const Flag FLAGS[] = {
    FLAG_OUT("NET", "the net file to write"),
    FLAG_INPUT("start", "NET", "a net file to go on from, or \"net\" for the built-in one (default: random weights)"),
    FLAG_COUNT("width", NNUE_BLOCK, NNUE_MAX_HIDDEN_SIZE,
               "the accumulator's size, a multiple of 128 (default: the start's, or 256)"),
    FLAG_COUNT("king-buckets", 1, NNUE_MAX_KING_BUCKETS, "1, 2, 4 or 8 (default: the start's, or 1)"),
    FLAG_TOGGLE("handcrafted", "add inputs for threats, king safety and pawn structure, if the start lacks them"),
    FLAG_COUNT("epochs", 0, 1e6, "passes over the data (default 16); 0 only grows the start"),
    FLAG_COUNT("batch", 32, 1e7, "samples in each step (default 4096)"),
    FLAG_NUMBER("rate", 1e-9, 1, "the highest learning rate (default 0.002)"),
    FLAG_NUMBER("decay", 0, 1, "weight decay (default 0.1)"),
    FLAG_NUMBER("lambda", 0, 1, "the share of the score in the target; the rest is the result (default 1)"),
    FLAG_NUMBER("td-lambda", 0, 1, "mixes the game's later scores into each score, fading by this a ply (default 0)"),
    FLAG_TOGGLE("keep-scale", "scale the result so that its scores are as large as those of --start"),
    FLAG_COUNT("positions", 1, 1e12, "use only about this many, from the start of the data"),
    FLAGS_OF_LABELS,
    FLAG_FORCE,
    FLAG_JOB_THREADS,
    FLAG_JOB_SEED,
    FLAG_JSON,
    END_OF_FLAGS,
};

const Command TRAIN_COMMAND = {"train", "FILE...", "train a net", 1, MAX_FILES, FLAGS, run};
