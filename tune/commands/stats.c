#include <inttypes.h>

#include "tune/commands/commands.h"
#include "tune/data/repeats.h"
#include "tune/data/source.h"

enum { MAX_TEACHERS = 64 };

typedef struct {
    uint32_t teacher, nodes;
    uint64_t positions;
} SourceStats;

typedef struct {
    const WorkContext *work_context;
    uint64_t games, positions, quiet, scored;
    uint64_t results[RESULT_UNKNOWN + 1];
    SourceStats sources[MAX_TEACHERS];
    int source_count;
    Repeats repeats;
    Buffer columns; // How those of the text files were read.
} DataStats;

static void count_position(void *context, const Position *position, ScoredMove scored) {
    DataStats *stats = context;
    stats->positions++;
    stats->quiet += scored_move_is_quiet(position, scored);
    stats->scored += scored.score != SCORE_NONE;
}

static void count_source(DataStats *stats, const GameRecord *game) {
    SourceStats *source = stats->sources, *end = source + stats->source_count;
    while (source < end && (source->teacher != game->source.teacher || source->nodes != game->source.nodes)) source++;
    if (source == stats->sources + MAX_TEACHERS) return;
    if (source == end)
        stats->sources[stats->source_count++] = (SourceStats){game->source.teacher, game->source.nodes, 0};
    source->positions += (uint64_t)record_position_count(game);
}

static bool count_game(void *context, const GameRecord *game, Error *error) {
    DataStats *stats = context;
    if (work_interrupted(stats->work_context)) return FAIL(error, "interrupted");
    if (repeats_note(&stats->repeats, game)) return true;
    stats->games++;
    stats->results[game->result]++;
    if (game->source.nodes) count_source(stats, game);
    return record_replay(game, count_position, stats, error);
}

static void send_json(FILE *out, const DataStats *stats, int64_t skipped) {
    Json json = json_begin();
    json_unsigned(&json, "games", stats->games);
    json_unsigned(&json, "positions", stats->positions);
    json_unsigned(&json, "quiet", stats->quiet);
    json_integer(&json, "skipped", skipped);
    json_unsigned(&json, "repeated", stats->repeats.count);
    json_send(&json, out);
}

static void show_stats(const Job *job, const DataStats *stats, int64_t skipped) {
    fprintf(job->out, "games      %" PRIu64 "\npositions  %" PRIu64 " (%" PRIu64 " quiet, %" PRIu64 " with a score)\n",
            stats->games, stats->positions, stats->quiet, stats->scored);
    fprintf(job->out,
            "results    %" PRIu64 " won by White, %" PRIu64 " drawn, %" PRIu64 " won by Black, %" PRIu64 " unknown\n",
            stats->results[RESULT_WIN], stats->results[RESULT_DRAW], stats->results[RESULT_LOSS],
            stats->results[RESULT_UNKNOWN]);
    for (const SourceStats *each = stats->sources; each < stats->sources + stats->source_count; each++)
        fprintf(job->out, "self-play  %" PRIu64 " positions by evaluation %08" PRIx32 " at %" PRIu32 " nodes\n",
                each->positions, each->teacher, each->nodes);
    if (skipped) fprintf(job->out, "skipped    %" PRId64 " bad rows or games\n", skipped);
    fputs(buffer_text(&stats->columns).start, job->out);
    if (job->wants_json) send_json(job->out, stats, skipped);
}

static bool count_file(const Job *job, const char *path, GameSink *sink, DataStats *stats) {
    buffer_clear(sink->description);
    if (!source_read(path, sink, job->error)) return false;
    if (sink->description->size && job->file_count > 1) buffer_print(&stats->columns, "file       %s\n", path);
    buffer_print(&stats->columns, "%s", buffer_text(sink->description).start);
    return true;
}

static ExitStatus collect_stats(Job *job) {
    DataStats stats = {.work_context = &job->work_context};
    Buffer description = {0};
    GameSink sink = {.visit = count_game,
                     .context = &stats,
                     .warnings = job->work_context.warnings,
                     .labels = job->labels,
                     .description = &description};
    bool counted = true;
    for (int i = 0; counted && i < job->file_count; i++) counted = count_file(job, job->files[i], &sink, &stats);
    repeats_finish(&stats.repeats, job->work_context.warnings);
    if (counted) show_stats(job, &stats, sink.skipped);
    buffer_free(&description);
    buffer_free(&stats.columns);
    return status_of(counted);
}

static ExitStatus run(Call *call) { return run_job(call, (JobKind){.work = collect_stats}); }

static const Flag FLAGS[] = {FLAGS_OF_LABELS, FLAGS_FOR("General"), FLAG_JSON, END_OF_FLAGS};

const Command DATA_STATS_COMMAND = {"data stats", "FILE...", "check data files and count what they hold", 1, MAX_FILES,
                                    FLAGS,        .run = run};
