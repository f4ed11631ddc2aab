#include "tune/commands/commands.h"
#include "tune/data/calibration.h"
#include "tune/datagen/datagen.h"

enum { DEFAULT_POSITIONS = 40000, DEFAULT_NODES = 50000 };

// Users know scores from Stockfish, whose 100 wins half of its games too, but far deeper ones. At this value, the two
// engines' scores are of one size.
enum { EVEN_CENTIPAWNS = 135 };

static bool play(Job *job, const char *path) {
    const DatagenRequest request = {
        .path = path,
        .positions = (uint64_t)arguments_integer(job->arguments, "positions", DEFAULT_POSITIONS),
        .seed = job->seed,
        .nodes = (uint32_t)arguments_integer(job->arguments, "nodes", DEFAULT_NODES),
        .tunables = &job->tunables,
        .stride = 1,
        .starts.mix = STARTS_LEVEL,
    };
    DatagenSummary summary;
    return datagen_run(&request, &job->work_context, &summary, job->error) &&
           (!work_interrupted(&job->work_context) ||
            FAIL(job->error, "interrupted: the same command goes on from here"));
}

static void write_shares(Buffer *out, const double sums[], double count) {
    buffer_print(out, "   %3.0f %3.0f %3.0f", 100 * sums[RESULT_WIN] / count, 100 * sums[RESULT_DRAW] / count,
                 100 * sums[RESULT_LOSS] / count);
}

static void show_model(const Job *job, ScoreScale scale, const Dataset *data) {
    WdlBand bands[WDL_BAND_COUNT];
    wdl_model_compare(scale, &data->training, bands);
    Buffer out = {0};
    buffer_print(&out, "%zu games; the leader's wins, draws and losses in percent\n%7s %9s %13s %13s\n", data->games,
                 "From cp", "Positions", "Played", "Model");
    for (const WdlBand *band = bands; band < bands + WDL_BAND_COUNT; band++) {
        if (!band->count) continue;
        buffer_print(&out, "%7d %9zu", band->least_centipawns, band->count);
        write_shares(&out, band->played, (double)band->count);
        write_shares(&out, band->expected, (double)band->count);
        buffer_print(&out, "\n");
    }
    buffer_send(&out, job->out);
    if (!job->wants_json) return;
    Json json = json_begin();
    json_unsigned(&json, "games", data->games);
    json_fixed(&json, "level_draws", 1 - 2 * win_chance(scale.model, SCORE_DRAW, FULL_PHASE), 3);
    json_send(&json, job->out);
}

static bool fit_and_save(Job *job, const Dataset *data, const char *path) {
    Network *net = job->tunables.net;
    if (!calibrate_wdl_model(&net->wdl_model, &data->training))
        return FAIL(job->error, "a fit needs %d quiet positions with scores and results", MIN_WDL_SAMPLES);
    net->even_centipawns = EVEN_CENTIPAWNS;
    return nnue_save(net, path, job->error);
}

static ExitStatus calibrate(Job *job) {
    const char *games = arguments_text(job->arguments, "games-file", ""),
               *out = arguments_text(job->arguments, "out", NULL);
    if (!job_claim_flag(job, "out", &NNUE_FORMAT) ||
        !job_claim_output(job, (Output){games, &GAMES_FORMAT, OUTPUT_APPENDED, "games-file"}) ||
        (strcmp(job->files[0], "net") != 0 && !tunables_load_net(&job->tunables, job->files[0], job->error)) ||
        !play(job, games))
        return STATUS_FAILED;

    const DataRequest wanted = {.paths = &games, .path_count = 1, .seed = job->seed};
    Dataset data;
    const bool done =
        dataset_load(&data, &wanted, &job->work_context, job->error) && (!out || fit_and_save(job, &data, out));
    if (done) show_model(job, nnue_score_scale(job->tunables.net), &data);
    dataset_free(&data);
    return status_of(done);
}

static ExitStatus run(Call *call) { return run_job(call, (JobKind){.work = calibrate}); }

static const Flag FLAGS[] = {
    {"games-file", FLAG_TEXT, "FILE", "the games file to create, or to add to", .required = true,
     .file = FLAG_NAMES_OUTPUT},
    FLAG_OUTPUT("out", "NET", "write the net with a refitted model (default: only compare its model with the games)"),
    FLAG_COUNT("positions", 1, 1e11, "play until the file holds this many (default 40000)"),
    FLAG_COUNT("nodes", 1, 1e9, "soft limit on the nodes for each move (default 50000)"),
    FLAG_FORCE,
    FLAG_JOB_THREADS,
    FLAG_JOB_SEED,
    FLAG_JSON,
    END_OF_FLAGS,
};

const Command CALIBRATE_COMMAND = {
    "calibrate", "NET",     "fit the win-draw-loss model of a net file, or of \"net\", to deep games", 1, 1,
    FLAGS,       .run = run};
