// The whole loop: play a batch of games, train it into the net, and now and then confirm the net by a match.
//
// Each round trains the confirmed net on all the games since, so no net sees a game twice, and a net that loses its
// match costs no games. Every step can be taken again after a kill, and its mark in the folder shows that it is done.
#include <inttypes.h>

#include "base/files/file.h"
#include "tune/commands/improve_folder.h"
#include "tune/commands/start_flags.h"
#include "tune/commands/validation_flag.h"
#include "tune/datagen/datagen.h"
#include "tune/train/trainer.h"
#include "tune/train/validation.h"

enum { DEFAULT_BATCH = 5000000, DEFAULT_NODES = 400, DEFAULT_BATCHES_TO_CONFIRM = 4 };
enum { DEFAULT_GAMES = 2000, TEST_NODES = 4000 };

typedef struct {
    Job *job; // Its tunables hold the best net.
    Tunables candidate, confirmed;
    LoopFolder folder;
    Starts starts;
    Samples validation;
    uint64_t batch, positions;
    int kept;
} Loop;

typedef enum { UNTESTED, CONFIRMED, LOST } Verdict;

// Under MPI every process takes each step, but only the root trains and writes files.
static const Cluster *cluster_of(const Loop *loop) { return &loop->job->work_context.cluster; }
static bool is_root(const Loop *loop) { return cluster_is_root(cluster_of(loop)); }

static uint64_t from_root(const Loop *loop, uint64_t value) {
    return (uint64_t)cluster_broadcast(cluster_of(loop), (double)value);
}

static uint64_t shared_mark(const Loop *loop, LoopFile mark) {
    return from_root(loop, loop_read_mark(&loop->folder, mark));
}

// No process returns before all have called it, so the root's files are then whole.
static bool is_interrupted(const Loop *loop) {
    return cluster_any(cluster_of(loop), work_interrupted(&loop->job->work_context));
}

static bool load(Loop *loop, Tunables *tunables, LoopFile net) {
    return tunables_load_net(tunables, loop_path(&loop->folder, net), loop->job->error);
}

static bool play(Loop *loop, uint64_t positions) {
    Job *job = loop->job;
    const DatagenRequest request = {
        .path = loop_path(&loop->folder, LOOP_GAMES),
        .positions = positions,
        // A new net gets new openings, even in a folder that has been wiped.
        .seed = job->seed ^ tunables_fingerprint(&job->tunables),
        .nodes = (uint32_t)arguments_integer(job->arguments, "nodes", DEFAULT_NODES),
        .tunables = &job->tunables,
        .stride = 1,
        .starts = loop->starts,
    };
    DatagenSummary summary;
    if (!datagen_run(&request, &job->work_context, &summary, job->error)) return false;
    loop->positions = from_root(loop, summary.positions);
    return true;
}

static bool train(const Loop *loop) {
    Job *job = loop->job;
    const char *games = loop_path(&loop->folder, LOOP_GAMES), *out = loop_path(&loop->folder, LOOP_CANDIDATE_NET);
    if (!is_root(loop) || (loop_read_mark(&loop->folder, LOOP_TRAINED_AT) == loop->positions && file_exists(out)))
        return true;
    const DataRequest wanted = {.paths = &games,
                                .path_count = 1,
                                .held_out_share = TRAINING_HELD_OUT_SHARE,
                                .skipped_positions = loop_read_mark(&loop->folder, LOOP_CONFIRMED_AT),
                                .seed = job->seed,
                                .td = FINE_TUNING.td};
    Dataset data;
    const TrainingRequest request = {.data = &data,
                                     .start = loop->confirmed.net,
                                     .shape = loop->confirmed.net->shape,
                                     .schedule = FINE_TUNING.schedule,
                                     .defaults = FINE_TUNING,
                                     .keeps_scale = true,
                                     .path = out,
                                     .may_start_afresh = true};
    TrainingSummary summary;
    const bool trained = dataset_load(&data, &wanted, &job->work_context, job->error) &&
                         trainer_run(&request, &job->work_context, &summary, job->error);
    dataset_free(&data);
    return trained &&
           (!summary.finished || loop_write_mark(&loop->folder, LOOP_TRAINED_AT, loop->positions, job->error));
}

// A match cannot see a batch's gain, so only a clear loss counts against the candidate. It adds to the round's line.
static bool judge(Loop *loop, Verdict *verdict, Buffer *line) {
    Job *job = loop->job;
    const uint64_t confirmed_at = shared_mark(loop, LOOP_CONFIRMED_AT);
    const int64_t batches = arguments_integer(job->arguments, "confirm", DEFAULT_BATCHES_TO_CONFIRM);
    *verdict = confirmed_at == loop->positions ? CONFIRMED : UNTESTED; // A kill came after the match.
    if (loop->positions < confirmed_at + (uint64_t)batches * loop->batch) return true;

    const MatchRequest request = {{.tunables = &loop->candidate},
                                  {.tunables = &loop->confirmed},
                                  arguments_integer(job->arguments, "games", DEFAULT_GAMES),
                                  {.game = job->game, .limits.nodes = TEST_NODES},
                                  .seed = job->seed + loop->positions};
    MatchStats stats;
    if (!match_run(&request, &job->work_context, &stats, job->error)) return false;
    const Elo elo = match_stats_elo(&stats);
    *verdict = elo.value + elo.error < 0 ? LOST : CONFIRMED;
    buffer_print(line, "scores ");
    match_stats_write(line, &stats);
    buffer_print(line, ", and ");
    return true;
}

static bool record_round(const Loop *loop, Verdict verdict) {
    const LoopFolder *folder = &loop->folder;
    Error *error = loop->job->error;
    if (verdict == CONFIRMED && !(loop_write_mark(folder, LOOP_CONFIRMED_AT, loop->positions, error) &&
                                  loop_copy_net(folder, LOOP_CANDIDATE_NET, LOOP_CONFIRMED_NET, error)))
        return false;
    return loop_copy_net(folder, verdict == LOST ? LOOP_CONFIRMED_NET : LOOP_CANDIDATE_NET, LOOP_BEST_NET, error) &&
           loop_write_mark(folder, LOOP_JUDGED_AT, loop->positions, error);
}

static bool end_round(Loop *loop) {
    static const char *const ENDINGS[] = {"is kept", "is kept as confirmed", "is dropped; its games are kept"};
    Verdict verdict = UNTESTED;
    Buffer line = {0};
    buffer_print(&line, "%" PRIu64 " positions: the new net ", loop->positions);
    bool ended = load(loop, &loop->candidate, LOOP_CANDIDATE_NET) && judge(loop, &verdict, &line);
    if (ended && !is_interrupted(loop) && is_root(loop) && (ended = record_round(loop, verdict))) {
        loop->kept += verdict != LOST;
        buffer_print(&line, "%s", ENDINGS[verdict]);
        if (loop->validation.count)
            buffer_print(&line, "; validation error %.2f", validation_error(&loop->validation, loop->candidate.net));
        fprintf(loop->job->out, "%s\n", buffer_text(&line).start);
        fflush(loop->job->out);
    }
    buffer_free(&line);
    return ended;
}

// A folder that has a best net goes on from that.
static bool prepare_nets(const Loop *loop) {
    Job *job = loop->job;
    const char *best = loop_path(&loop->folder, LOOP_BEST_NET), *start = arguments_text(job->arguments, "start", NULL);
    if (file_exists(best) && start) work_note(&job->work_context, "going on from %s, not from --start", best);
    if (!file_exists(best) &&
        !(tunables_load_net(&job->tunables, start, job->error) && nnue_save(job->tunables.net, best, job->error)))
        return false;
    return file_exists(loop_path(&loop->folder, LOOP_CONFIRMED_NET)) ||
           loop_copy_net(&loop->folder, LOOP_BEST_NET, LOOP_CONFIRMED_NET, job->error);
}

static bool load_nets(Loop *loop) {
    cluster_barrier(cluster_of(loop));
    return load(loop, &loop->job->tunables, LOOP_BEST_NET) && load(loop, &loop->confirmed, LOOP_CONFIRMED_NET);
}

// If the games have been lost, the marks count positions that are gone. The best net has all that they taught.
static bool forget_lost_games(const Loop *loop) {
    const LoopFolder *folder = &loop->folder;
    Error *error = loop->job->error;
    if (loop->positions >= loop_read_mark(folder, LOOP_JUDGED_AT)) return true;
    return loop_copy_net(folder, LOOP_BEST_NET, LOOP_CONFIRMED_NET, error) &&
           loop_write_mark(folder, LOOP_TRAINED_AT, 0, error) &&
           loop_write_mark(folder, LOOP_CONFIRMED_AT, loop->positions, error) &&
           loop_write_mark(folder, LOOP_JUDGED_AT, loop->positions, error);
}

// A round whose net is trained is ended before any more is played, whatever the batch is now.
static bool run_round(Loop *loop) {
    const uint64_t judged_at = shared_mark(loop, LOOP_JUDGED_AT), trained_at = shared_mark(loop, LOOP_TRAINED_AT);
    return load_nets(loop) && play(loop, trained_at > judged_at ? trained_at : judged_at + loop->batch) &&
           (is_interrupted(loop) || train(loop)) && (is_interrupted(loop) || end_round(loop));
}

static void show_result(const Loop *loop) {
    const Job *job = loop->job;
    fprintf(job->out, "the best net is %s\n", loop_path(&loop->folder, LOOP_BEST_NET));
    if (!job->wants_json) return;
    Json json = json_begin();
    json_unsigned(&json, "positions", loop->positions);
    json_integer(&json, "nets_kept", loop->kept);
    json_real(&json, "validation", validation_error(&loop->validation, job->tunables.net), FIGURE_DIGITS);
    json_send(&json, job->out);
}

static bool run_rounds(Loop *loop) {
    Job *job = loop->job;
    if ((is_root(loop) && !prepare_nets(loop)) || !load_nets(loop) || !play(loop, 0) ||
        (is_root(loop) && !forget_lost_games(loop)))
        return false;
    if (loop->validation.count && is_root(loop))
        fprintf(job->out, "validation error %.2f at the start\n",
                validation_error(&loop->validation, job->tunables.net));
    int64_t rounds = arguments_integer(job->arguments, "rounds", INT64_MAX);
    for (; rounds > 0 && !is_interrupted(loop); rounds--)
        if (!run_round(loop)) return false;
    if (is_interrupted(loop)) work_note(&job->work_context, "interrupted: the same command goes on from here");
    if (!load_nets(loop)) return false;
    if (is_root(loop)) show_result(loop);
    return true;
}

static ExitStatus improve(Job *job) {
    Loop loop = {.job = job, .batch = (uint64_t)arguments_integer(job->arguments, "positions", DEFAULT_BATCH)};
    const bool ran =
        loop_folder_open(&loop.folder, job, job->files[0]) &&
        validation_flag_read(job, (const char *[]){loop_path(&loop.folder, LOOP_GAMES)}, 1, &loop.validation) &&
        start_flags_read(job, STARTS_MIXED, &loop.starts) && tunables_init(&loop.candidate, job->error) &&
        tunables_init(&loop.confirmed, job->error) && run_rounds(&loop);
    tunables_free(&loop.candidate);
    tunables_free(&loop.confirmed);
    openings_free(&loop.starts.book);
    free(loop.validation.items);
    loop_folder_free(&loop.folder);
    return status_of(ran);
}

static ExitStatus run(Call *call) { return run_job(call, (JobKind){.work = improve, .supports_mpi = true}); }

static const Flag FLAGS[] = {
    FLAGS_FOR("The rounds"),
    FLAG_INPUT("start", "NET", "the net that a new folder starts from (default: the built-in one)"),
    FLAG_COUNT("rounds", 1, 1000, "rounds to run (default: until Ctrl-C)"),
    FLAG_COUNT("positions", 2, 1e11, "in each round's batch of games (default 5000000)"),
    FLAG_COUNT("nodes", 1, 1e9, "soft limit on the nodes for each self-play move (default 400)"),
    FLAGS_OF_STARTS("mixed"),
    FLAGS_FOR("Judging the net"),
    FLAG_VALIDATE,
    FLAG_COUNT("confirm", 1, 1000, "batches from one confirming match to the next (default 4)"),
    FLAG_COUNT("games", 2, 1e9, "games in each confirming match (default 2000)"),
    FLAGS_FOR("General"),
    FLAG_JOB_THREADS,
    FLAG_JOB_SEED,
    FLAG_JSON,
    END_OF_FLAGS,
};

const Command IMPROVE_COMMAND = {"improve",
                                 "FOLDER",
                                 "play and train, round after round; confirm the net by matches",
                                 1,
                                 1,
                                 FLAGS,
                                 run,
                                 .example = "my-run --rounds 4"};
