// The whole loop: play, train, test against the best net so far, and keep the better.
#include <inttypes.h>

#include "base/file.h"
#include "tune/commands/commands.h"
#include "tune/datagen/datagen.h"
#include "tune/match/match.h"
#include "tune/train/trainer.h"

enum { DEFAULT_FIRST_POSITIONS = 10000000, DEFAULT_NODES = 400, DEFAULT_GAMES = 2000, TEST_NODES = 1500 };
enum { MAX_PROGRESS_SIZE = 100 };

// The net has learnt from far more data than a round has. A low rate and little decay keep it from forgetting that,
// and a single epoch keeps it from memorising the luck in each game's labels.
static const Schedule FINE_TUNING = {
    .epochs = 1, .batch_size = 8192, .rate = 0.0002, .decay = 0.02, .lambda = 1, .seed = 1};
static const double TD_LAMBDA = 0.95;

typedef struct {
    Job *job; // Its tunables hold the best net.
    Tunables challenger;
    Buffer games_path, best_path, candidate_path, trained_path, judged_path;
    uint64_t positions;
    int kept;
} Loop;

// A progress file holds the size of the data when a net was last trained, or last tested. Returns 0 without a file.
static uint64_t read_progress(const Buffer *path) {
    Buffer contents = {0};
    int64_t positions = 0;
    if (file_read_all(path->bytes, MAX_PROGRESS_SIZE, &contents, &(Error){0}))
        text_to_integer(text_trim(buffer_text(&contents)), &positions);
    buffer_free(&contents);
    return (uint64_t)max_int64(positions, 0);
}

static bool write_progress(const Loop *loop, const Buffer *path) {
    Buffer contents = {0};
    buffer_print(&contents, "%" PRIu64 "\n", loop->positions);
    const bool written = file_replace(path->bytes, &contents, loop->job->error);
    buffer_free(&contents);
    return written;
}

// Under MPI every process takes each step, but only the root trains and writes files.
static const Cluster *cluster_of(const Loop *loop) { return &loop->job->work_context.cluster; }
static bool is_root(const Loop *loop) { return cluster_is_root(cluster_of(loop)); }

static uint64_t from_root(const Loop *loop, uint64_t value) {
    return (uint64_t)cluster_broadcast(cluster_of(loop), (double)value);
}

// No process returns before all have called it, so the root's files are then whole.
static bool is_interrupted(const Loop *loop) {
    return cluster_any(cluster_of(loop), work_interrupted(&loop->job->work_context));
}

static bool play(Loop *loop, uint64_t positions) {
    Job *job = loop->job;
    const DatagenRequest request = {
        .path = loop->games_path.bytes,
        .positions = positions,
        // A new net gets new openings, even in a folder that has been wiped.
        .seed = job->seed ^ tunables_fingerprint(&job->tunables),
        .nodes = (uint32_t)arguments_integer(job->arguments, "nodes", DEFAULT_NODES),
        .tunables = &job->tunables,
        .stride = 1,
        .starts.mix = STARTS_LEVEL,
    };
    DatagenSummary summary;
    if (!datagen_run(&request, &job->work_context, &summary, job->error)) return false;
    loop->positions = from_root(loop, summary.positions);
    return true;
}

static bool train(const Loop *loop) {
    Job *job = loop->job;
    if (!is_root(loop) ||
        (read_progress(&loop->trained_path) == loop->positions && file_exists(loop->candidate_path.bytes)))
        return true;
    const char *const paths[] = {loop->games_path.bytes};
    const DataRequest wanted = {.paths = paths,
                                .path_count = 1,
                                .held_out_share = TRAINING_HELD_OUT_SHARE,
                                .seed = job->seed,
                                .td_lambda = TD_LAMBDA};
    Dataset data;
    const TrainingRequest request = {.data = &data,
                                     .start = job->tunables.net,
                                     .shape = job->tunables.net->shape,
                                     .schedule = FINE_TUNING,
                                     .keeps_scale = true,
                                     .path = loop->candidate_path.bytes,
                                     .may_start_afresh = true};
    TrainingSummary summary;
    const bool trained = dataset_load(&data, &wanted, &job->work_context, job->error) &&
                         trainer_run(&request, &job->work_context, &summary, job->error);
    dataset_free(&data);
    return trained && (!summary.finished || write_progress(loop, &loop->trained_path));
}

static bool record_round(const Loop *loop, const MatchStats *stats, bool wins) {
    Job *job = loop->job;
    if (wins && !nnue_save(loop->challenger.net, loop->best_path.bytes, job->error)) return false;
    Buffer out = {0};
    buffer_print(&out, "%" PRIu64 " positions: the new net scores ", loop->positions);
    match_stats_write(&out, stats);
    buffer_print(&out, ", and is %s\n", wins ? "kept" : "dropped");
    buffer_send(&out, job->out);
    return write_progress(loop, &loop->judged_path);
}

static bool keep_the_better(Loop *loop) {
    Job *job = loop->job;
    const MatchRequest request = {{.tunables = &loop->challenger},
                                  {.tunables = &job->tunables},
                                  arguments_integer(job->arguments, "games", DEFAULT_GAMES),
                                  {.game = job->game, .limits.nodes = TEST_NODES},
                                  job->seed + loop->positions,
                                  NULL};
    MatchStats stats;
    if (!tunables_load_net(&loop->challenger, loop->candidate_path.bytes, job->error) ||
        !match_run(&request, &job->work_context, &stats, job->error))
        return false;
    if (is_interrupted(loop)) return true;

    const bool wins = stats.wins > stats.losses;
    if (is_root(loop) && !record_round(loop, &stats, wins)) return false;
    loop->kept += wins;
    return !wins || tunables_load_net(&job->tunables, loop->candidate_path.bytes, job->error);
}

static void send_json(FILE *out, const Loop *loop) {
    Json json = json_begin();
    json_unsigned(&json, "positions", loop->positions);
    json_integer(&json, "nets_kept", loop->kept);
    json_send(&json, out);
}

// A folder that has a best net goes on from that.
static bool load_best(const Loop *loop) {
    Job *job = loop->job;
    const char *best = loop->best_path.bytes, *start = arguments_text(job->arguments, "start", NULL);
    if (is_root(loop) && file_exists(best) && start)
        work_note(&job->work_context, "going on from %s, not from --start", best);
    if (is_root(loop) && !file_exists(best) &&
        !(tunables_load_net(&job->tunables, start, job->error) && nnue_save(job->tunables.net, best, job->error)))
        return false;
    cluster_barrier(cluster_of(loop));
    return tunables_load_net(&job->tunables, best, job->error);
}

static bool run_rounds(Loop *loop) {
    Job *job = loop->job;
    if (!load_best(loop) || !play(loop, 0)) return false;

    // Each round has half as much data again as the last.
    uint64_t goal = (uint64_t)arguments_integer(job->arguments, "positions", DEFAULT_FIRST_POSITIONS);
    for (int64_t round = arguments_integer(job->arguments, "rounds", INT64_MAX); round > 0; round--) {
        const uint64_t judged = from_root(loop, read_progress(&loop->judged_path));
        while (goal <= judged || goal + goal / 2 <= loop->positions) goal += goal / 2;
        if (!play(loop, goal) || (!is_interrupted(loop) && !train(loop)) ||
            (!is_interrupted(loop) && !keep_the_better(loop)))
            return false;
        if (is_interrupted(loop)) break;
    }
    if (is_interrupted(loop)) work_note(&job->work_context, "interrupted: the same command goes on from here");
    if (!is_root(loop)) return true;
    fprintf(job->out, "the best net is %s\n", loop->best_path.bytes);
    if (job->wants_json) send_json(job->out, loop);
    return true;
}

static bool claim(const Loop *loop, const Buffer *path, FileKind kind, OutputUse use) {
    return job_claim_output(loop->job, (Output){path->bytes, kind, use, NULL});
}

// The games are held throughout, since their own lock lasts only while they are played.
static bool claim_files(const Loop *loop) {
    return claim(loop, &loop->games_path, FILE_GAMES, OUTPUT_REPLACED) &&
           claim(loop, &loop->best_path, FILE_NET, OUTPUT_REPLACED) &&
           claim(loop, &loop->candidate_path, FILE_NET, OUTPUT_REPLACED) &&
           claim(loop, &loop->trained_path, FILE_NUMBER, OUTPUT_CHECKPOINT) &&
           claim(loop, &loop->judged_path, FILE_NUMBER, OUTPUT_CHECKPOINT) &&
           job_claim_checkpoint(loop->job, trainer_checkpoint_path(loop->candidate_path.bytes),
                                FILE_TRAINING_CHECKPOINT);
}

static ExitStatus improve(Job *job) {
    const char *folder = job->files[0];
    Loop loop = {.job = job};
    buffer_print(&loop.games_path, "%s/selfplay.games", folder);
    buffer_print(&loop.best_path, "%s/best.net", folder);
    buffer_print(&loop.candidate_path, "%s/candidate.net", folder);
    buffer_print(&loop.trained_path, "%s/trained-at", folder);
    buffer_print(&loop.judged_path, "%s/judged-at", folder);
    const bool named = !loop.trained_path.failed && !loop.judged_path.failed && !loop.games_path.failed &&
                       !loop.best_path.failed && !loop.candidate_path.failed;
    const bool ran = tunables_init(&loop.challenger, job->error) && (named || FAIL(job->error, "out of memory")) &&
                     file_make_folder(folder, job->error) && claim_files(&loop) && run_rounds(&loop);
    tunables_free(&loop.challenger);
    buffer_free(&loop.games_path);
    buffer_free(&loop.best_path);
    buffer_free(&loop.candidate_path);
    buffer_free(&loop.trained_path);
    buffer_free(&loop.judged_path);
    return status_of(ran);
}

static ExitStatus run(Call *call) { return run_job(call, (JobKind){.work = improve, .supports_mpi = true}); }

static const Flag FLAGS[] = {
    FLAG_INPUT("start", "NET", "the net that a new folder starts from (default: the built-in one)"),
    FLAG_COUNT("rounds", 1, 1000, "rounds to run (default: until Ctrl-C)"),
    FLAG_COUNT("positions", 2, 1e11, "for the first round; each later one has half as many again (default 10000000)"),
    FLAG_COUNT("nodes", 1, 1e9, "soft limit on the nodes for each self-play move (default 400)"),
    FLAG_COUNT("games", 2, 1e9, "games in each test of a new net (default 2000)"),
    FLAG_JOB_THREADS,
    FLAG_JOB_SEED,
    FLAG_JSON,
    END_OF_FLAGS,
};

const Command IMPROVE_COMMAND = {
    "improve", "FOLDER", "play, train and test, round after round; keep the best net", 1, 1, FLAGS, run};
